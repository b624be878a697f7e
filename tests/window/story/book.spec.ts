import fs from 'node:fs'
import path from 'node:path'
import { block, paragraph } from '@formats/document/tree'
import { DAY } from '@rules/calendar/time'
import { button, choose, expect, group, test } from '../support/desk'
import { openPlayedWeek, openWeek, reload, shoot } from '../support/scenes'

const PROSE =
  'The mist lay on the ford until noon, and the horses would not drink. Nobody spoke of the bell that had rung in the night, though all had heard it. '

async function publish(desk, ...blocks) {
  await desk.call('draft.save', { changes: { body: block('doc', blocks) } })
  await desk.call('post.markDraft', { link: 'https://forum.example/1' })
}

async function ask(page, text, option) {
  await page.keyboard.press('Control+k')
  await page.getByRole('combobox', { name: 'Find, do or roll' }).fill(text)
  await page.getByRole('option', { name: option }).first().click()
}

test('a post stays in the chronicle, is found, and is read and saved in the book', async ({
  desk,
}) => {
  const { page } = await openPlayedWeek(desk, async ({ irma }) => {
    for (let day = 1; day <= 20; day++) {
      if (day % 8 === 2) {
        await desk.call(
          'session.start',
          await desk.call('session.create', { name: `The ford, part ${day}` }),
        )
        await desk.call('dice.roll', { expression: '1d20' })
      }
      await desk.call('clock.advance', { minutes: DAY })
      await publish(
        desk,
        paragraph(`Evening ${day}. ${PROSE.repeat(3)}`),
        block('private', [paragraph(day === 15 ? 'A heron watches you.' : 'You are cold.')], {
          readers: [{ id: irma, name: 'Irma' }],
        }),
        paragraph(PROSE.repeat(day % 5)),
      )
    }
    const body = block('doc', [paragraph('The bittern booms.')])
    await desk.call('draft.save', { id: 'scouts', changes: { name: 'Scouts', body } })
  })

  await test.step('the chronicle', async () => {
    await desk.show('Chronicle')
    const post = page.getByRole('article').first()
    await expect(post).toContainText('Evening 20.')
    await expect(button(post, 'On the forum')).toBeVisible()
    await expect(post).not.toContainText('You are cold')
    await button(post, 'Read the whole post').click()
    await expect(post).toContainText('You are cold')
    await shoot(desk, 'chronicle-posts')
    await choose(page, 'Any session', 'The ford, part 18')
    await expect(page.getByRole('article')).toHaveCount(3)
  })

  const book = page.getByRole('region', { name: 'The story as a book' })
  await test.step('the search', async () => {
    await ask(page, 'рационов', /рацион/)
    await expect(page.locator('.sought')).toContainText('ration')
    await expect(page.locator('.sought')).toBeInViewport()
    await ask(page, 'bitterns', 'Draft of a post: Scouts')
    await expect(page.getByText('The bittern booms.')).toBeVisible()
    await ask(page, 'herons', /^Post of/)
    await desk.settle()
    await expect(book.getByText('Evening 15.')).toBeInViewport({ ratio: 1 })
    await expect(book.getByText('A heron watches you.')).toBeInViewport()
    await expect(book.getByText('Evening 1.')).toHaveCount(0)
    await shoot(desk, 'book')
  })

  await test.step('the book', async () => {
    async function saved(format, name) {
      const file = path.join(desk.folder, name)
      await desk.answerSaveDialog(file)
      await button(page, `Save as ${format}`).click()
      await expect(page.getByRole('status').filter({ hasText: name })).toBeVisible()
      return fs.readFileSync(file)
    }
    const pdf = await saved('PDF', 'book.pdf')
    expect(pdf.toString('latin1')).toMatch(/^%PDF.*Alegreya/s)
    fs.writeFileSync('test-results/scenes/book.pdf', pdf)

    await page.getByRole('checkbox', { name: 'With private blocks' }).uncheck()
    await expect(book.getByText('A heron watches you.')).toHaveCount(0)
    await expect(book.getByText('Evening 15.')).toBeInViewport()
    await group(page, 'Contents').getByRole('button').nth(2).click()
    await desk.settle()
    await expect(book.getByText('Evening 3.')).toBeInViewport()

    const markdown = String(await saved('Markdown', 'book.md'))
    expect([markdown.includes('Evening 20'), markdown.includes('heron')]).toEqual([true, false])
    const [{ file }, out] = [await desk.call('shell.state'), path.join(desk.folder, 'cli.md')]
    desk.cli(['export', file, '--format', 'book', '--out', out])
    expect(fs.readFileSync(out, 'utf8')).toBe(markdown)
    desk.cli(['export', file, '--format', 'book', '--out', out, '--private'])
    expect(fs.readFileSync(out, 'utf8')).toContain('heron')
  })
})

test('after a month away the campaign says where it was left, until that is closed', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, async ({ irma }) => {
    await publish(desk, paragraph(PROSE.repeat(4)))
    for (const [title, questState] of [
      ['Find the bell', 'open'],
      ['Cross the ford', 'done'],
    ])
      await desk.call('note.save', {
        id: questState,
        changes: { title, kind: 'quest', questState },
      })
    await desk.call('deadline.create', { name: 'The siege', at: 9 * DAY })
    await desk.call('request.create', { heroId: irma, what: 'Which road?' })
    await desk.call('encounter.create', { title: 'Wolves', rating: 3 })
  })
  const briefing = page.getByRole('region', { name: 'Where we left off' })
  await desk.settle()
  await expect(briefing).toHaveCount(0)

  await page.clock.setSystemTime(Date.now() + 31.5 * 86_400_000)
  await reload(desk)
  await expect(briefing).toContainText('31 days since you were here')
  await expect(group(briefing, 'The last post')).toContainText('The mist lay')
  await expect(group(briefing, 'Open quests').getByRole('link')).toHaveText(['Find the bell'])
  await expect(group(briefing, 'Who is awaited')).toContainText(/Wolves.*Irma.*Which road/)
  await shoot(desk, 'briefing')
  await briefing.getByRole('link', { name: 'The siege' }).click()
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Atlas' })).toHaveClass(
    'current',
  )
  await group(briefing, 'The last post').getByRole('link').click()
  await expect(page.getByRole('region', { name: 'The story as a book' })).toContainText(
    'The mist lay',
  )

  await button(briefing, 'Close').click()
  await reload(desk)
  await desk.settle()
  await expect(briefing).toHaveCount(0)
  await ask(page, 'left off', 'Where we left off')
  await expect(briefing).toContainText('Find the bell')

  await ask(page, 'Русский', 'Русский')
  await expect(page.getByRole('region', { name: 'На чём остановились' })).toBeVisible()
  await shoot(desk, 'book-ru')
  await button(page, 'Записи').click()
  await shoot(desk, 'chronicle-ru')
})
