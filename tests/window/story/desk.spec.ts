import { block, paragraph } from '@formats/document/tree'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { clipboardOf, postText, untoldOf } from '../support/posting'
import { openPlayedWeek, openWeek, reload, shoot } from '../support/scenes'

const ROAD = 'For two days the road ran downhill, and with every hour the grass grew paler. '
const PROSE = Array.from({ length: 10 }, (_, index) => `${ROAD.repeat(4)}Mile ${index + 1}.`)

async function paste(desk, text) {
  await desk.app.evaluate(({ clipboard }, words) => clipboard.writeText(words), text)
  await desk.page.keyboard.press('Control+v')
}

async function copied(desk) {
  await desk.app.evaluate(({ clipboard }) => clipboard.clear())
  await button(desk.page, 'Copy the post').click()
  await expect.poll(() => clipboardOf(desk)).not.toBe('')
  return clipboardOf(desk)
}

async function press(fact, name) {
  await fact.hover()
  await button(fact, name).click()
}

test('a long post with a private block and a reworded fight', async ({ desk }) => {
  const { page } = await openPlayedWeek(desk, async ({ map: mapId }) => {
    await desk.call('chronicle.write', { text: 'Baphomet', secret: true })
    await desk.call('place.create', { mapId, name: 'Drezen', hex: { col: 4, row: 4 } })
  })
  const [text, untold, { keyboard }] = [postText(page), untoldOf(page), page]
  const fight = group(text, 'Cultists')
  await desk.show('Post')
  await text.click()

  await paste(desk, PROSE.join('\n\n'))
  await keyboard.press('Enter')
  await keyboard.type('- [i]Halt[/i], came a cry from [[Drez')
  await page.getByRole('option', { name: 'Drezen', exact: true }).click()
  await keyboard.type('er walls.')
  await expect(text.locator('em')).toHaveText('Halt')
  await expect(text.locator('[data-mention]')).toHaveText('Drezener')

  await button(group(untold, 'Cultists'), 'Into the post').click()
  await keyboard.insertText('You know that voice.')
  await button(page, 'Private').click()
  for (const name of ['Irma', 'Veil']) await button(text, name).click()
  await press(fight, 'Reword')
  await keyboard.press('Shift+End')
  await keyboard.insertText('The cultists broke at dusk.')

  const post = await copied(desk)
  await shoot(desk, 'post')
  expect(post.length).toBeGreaterThan(3000)
  expect(post.replace(/(?<=\[spoiler\]).*(?=\[\/spoiler\])/s, '…').split('\n\n')).toEqual([
    ...PROSE,
    '- [i]Halt[/i], came a cry from Drezener walls.',
    '[b]The cultists broke at dusk.[/b]',
    '[spoiler]…[/spoiler]',
    '[private="Irma, Veil"]You know that voice.[/private]',
  ])

  await test.step('each player sees their own', async () => {
    const preview = page.getByRole('article')
    await choose(page, 'Whose eyes', 'As Veil')
    await expect(preview).toContainText('that voice')
    await choose(page, 'Whose eyes', 'As Osk')
    await expect(preview).toContainText('at dusk')
    await expect(preview).not.toContainText('that voice')
    await choose(page, 'Whose eyes', 'Editing')
    await expect(text.locator('.misspelt')).toHaveText(['Drezener'], { timeout: 30_000 })
  })

  await test.step('a reworded fight warns when it changes', async () => {
    const closed = await desk.call('encounter.list', { which: 'closed' })
    await desk.call('encounter.reopen', { id: closed.find(({ title }) => title === 'Cultists').id })
    await reload(desk)
    await expect(fight).toContainText('The facts have changed')
    await button(page, 'Copy the post').click()
    await expect(page.getByRole('alert')).toContainText('since you reworded “Cultists”')
    await shoot(desk, 'post-stale')
    await button(fight, 'Keep my words').click()
    expect(await copied(desk)).toBe(post)
  })

  await test.step('a chat gets it in parts, and the private words apart', async () => {
    await choose(page, 'Where it goes', 'For Discord')
    expect(await copied(desk)).toBe(PROSE.slice(0, 6).join('\n\n'))
    await button(page, 'Part 2 of 2').click()
    await expect.poll(() => clipboardOf(desk)).toMatch(/^For two.*at dusk.*\|\|$/s)
    await expect(page.getByRole('region', { name: 'The copy' })).toContainText(
      /Send this to Irma, Veil alone.*that voice/s,
    )
  })

  await test.step('what is marked is what was copied', async () => {
    await text.getByText('Mile 10.').click()
    await keyboard.press('Control+End')
    await keyboard.insertText('An afterthought.')
    await fill(page, { 'Link to the post': 'https://forum.example/post/7' })
    await button(page, 'Mark as posted').click()
    await expect(text).toHaveText('An afterthought.')
    await expect(group(untold, 'Cultists')).toBeHidden()
    await page.getByRole('region', { name: 'Published' }).getByRole('button').click()
    await expect(page.getByRole('dialog')).toContainText(/Mile 1\..*at dusk.*that voice/s)
    await button(page, 'Take as not posted').click()
    await expect(text).toContainText(/Mile 1\..*at dusk.*that voice.*afterthought/s)
  })
})

test('formatting, from the toolbar and as BBCode, and private words stay private', async ({
  desk,
}) => {
  const { page } = await openWeek(desk)
  const [text, { keyboard }] = [postText(page), page]
  const flaws = page.getByRole('region', { name: 'To mend before copying' })
  async function clear() {
    await text.focus()
    await keyboard.press('Control+a')
    await keyboard.press('Delete')
  }
  await desk.show('Post')
  await text.click()

  const whole = [
    '[b]a[/b] [u]b[/u] [strike]c[/strike] [link]https://a.example/x[/link]\n[tab]d',
    '[quote]e\n\nf[/quote]',
    '[spoiler][ol][li]g[/li]\n[li]h[/li][/ol][/spoiler]',
    '[code]i  j[/code]',
    '[img]https://a.example/k.png[/img]',
    '[private="Osk"]l[/private]',
  ].join('\n\n')
  await paste(desk, whole)
  await expect(text).not.toContainText('[')
  expect(await copied(desk)).toBe(whole)

  await test.step('it is the same when cut and pasted, or typed', async () => {
    await text.focus()
    for (const key of ['a', 'x', 'v']) await keyboard.press(`Control+${key}`)
    expect(await copied(desk)).toBe(whole)
    await clear()
    await keyboard.type(
      '[quote]e\nf[/quote][ul][li][b]g[/b][/li][li]h[/li][/ul][code][b]i[/b][/code]',
    )
    await expect(text.locator('blockquote p, li, pre')).toHaveText(['e', 'f', 'g', 'h', '[b]i[/b]'])
  })

  await test.step('links, pictures and references take the selected words', async () => {
    await clear()
    await keyboard.insertText('the smith')
    await keyboard.press('Shift+Home')
    await button(page, 'Refer to something in the campaign').click()
    await enter(page, 'What to refer to', 'Irma')
    await expect(text.locator('[data-mention]')).toHaveText('the smith')
    await button(page, 'Picture by address').click()
    await enter(page, 'Address of the picture', 'a.png')
    await expect(page.getByRole('alert')).toContainText('Paste a whole address')
    await enter(page, 'Address of the picture', 'https://a.example/a.png')
    await button(page, 'Link').click()
    await enter(page, 'Address of the link', 'https://a.example')
    expect(await copied(desk)).toBe(
      'the smith\n\n[img]https://a.example/a.png[/img]\n\n[link]https://a.example[/link]',
    )
  })

  await test.step('a private tag that is broken or names nobody bars the copy', async () => {
    await clear()
    await keyboard.type('Dawn. [private=Nobody]Hush now')
    await expect(flaws).toContainText('everyone would read it')
    await keyboard.type('[/private]Truth')
    await button(page, 'Copy the post').click()
    await expect(page.getByRole('alert')).toContainText('Choose which heroes')
    await button(group(text, 'No such hero: Nobody'), 'Talen').click()
    await expect(flaws).toBeHidden()
  })

  await test.step('neither an edit nor Ctrl+C lays it open', async () => {
    await text.getByText('Truth').click()
    await button(page, 'Secret block').click()
    await text.getByText('Dawn.').click()
    await text.getByText('Hush now').click({ modifiers: ['Shift'], position: { x: 20, y: 10 } })
    await keyboard.press('Backspace')
    await expect(page.getByRole('status')).toContainText('would move private words')
    const safe = 'Dawn.\n\n[private="Talen"]Hush now[/private]'
    for (const key of ['a', 'c']) await keyboard.press(`Control+${key}`)
    await expect.poll(() => clipboardOf(desk)).toBe(safe)
    expect(await copied(desk)).toBe(safe)
  })
})

test('blocks are moved, shortened and withheld, in several drafts', async ({ desk }) => {
  const { page } = await openPlayedWeek(desk, async ({ map: mapId }) => {
    const { id } = await desk.call('group.create', { name: 'Scouts', headcount: 8 })
    await desk.call('group.place', { id, mapId, hex: { col: 2, row: 2 } })
    await desk.call('encounter.create', { groupId: id, title: 'Wolves', kind: 'fight', rating: 2 })
    await desk.call('prose.save', { ownerId: 'post/end', audience: 'public', text: 'Old words.' })
  })
  const [text, untold] = [postText(page), untoldOf(page)]
  await desk.show('Post')
  await expect(text).toHaveText('Old words.')
  await button(page, 'All into the post').dblclick()
  await press(group(text, 'Cultists'), 'In short')
  await press(group(text, 'Cultists'), 'Move up')
  await press(group(text, '17 Arodus'), 'Withhold')
  await press(group(text, 'The nest'), 'Take off the page')
  const post = await copied(desk)
  expect(post).toMatch(/^Old words\.\n\n\[b\]Cultists.*\n\n\[b\]16 Arodus\./)
  expect(post).not.toMatch(/Fireball|17 Arodus|nest|Wolves/)

  await button(page, 'Another draft').click()
  await expect(text).toHaveText('')
  await button(untold, 'Open and tell').click()
  await expect(text).toContainText('Wolves')
  await expect(untold.getByRole('group')).toHaveText([/The nest/])
  await button(page, 'Delete Draft 2').click()
  await expect(text).toContainText('Old words.')
  await expect(group(untold, 'Scouts')).toContainText('Wolves')
})

test('typing in a very long post reads it only at the pauses', async ({ desk }) => {
  const body = block(
    'doc',
    Array.from({ length: 160 }, () => paragraph(ROAD.repeat(4))),
  )
  const { page } = await openWeek(desk, () => desk.call('draft.save', { changes: { body } }))
  await desk.show('Post')
  await expect(page.getByText(/^50,\d+ characters/)).toBeVisible()
  // All the keys come in one task, so no pause can end between them.
  const readings = await postText(page).evaluate(({ editor }) => {
    const kind = Object.getPrototypeOf(editor.state.doc)
    let count = 0
    for (const method of ['toJSON', 'textBetween']) {
      const own = kind[method]
      kind[method] = function (...args) {
        const read = own.apply(this, args)
        if (this.type.name === 'doc' && JSON.stringify(read).length > 10_000) count++
        return read
      }
    }
    for (const letter of 'x'.repeat(100)) editor.view.dispatch(editor.state.tr.insertText(letter))
    return count
  })
  expect(readings).toBe(1)
  await expect
    .poll(async () => JSON.stringify(await desk.call('draft.body')))
    .toContain('x'.repeat(100))
})
