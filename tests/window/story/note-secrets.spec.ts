import { block, heading, list, paragraph } from '@formats/document/tree'
import { button, expect, test } from '../support/desk'
import { editAtRandom } from '../support/random-editing'
import { createCampaign, reload } from '../support/scenes'

const SEEDS = Number(process.env.STAVKA_EDITINGS ?? 30)

function mixedNote() {
  let letter = 0x4e00
  const word = () => String.fromCodePoint(letter++, letter++, letter++, letter++)
  const line = () => paragraph(word())
  const items = () => list([[word()], [word()]])
  const secret = (...blocks) => block('secret', blocks)
  return block('doc', [
    secret(line()),
    line(),
    secret(heading(word()), line(), items()),
    items(),
    secret(block('bulletList', [block('listItem', [line(), items()])]), line()),
    block('blockquote', [line(), secret(line())]),
    block('orderedList', [block('listItem', [line(), secret(line(), line())])]),
    block('codeBlock', [{ type: 'text', text: word() }]),
    secret(block('blockquote', [line(), line()])),
  ])
}

async function openNotes(desk, bodies) {
  const page = await createCampaign(desk)
  for (const [id, body] of Object.entries(bodies))
    await desk.call('note.save', { id, changes: { title: id, shared: true, body } })
  await reload(desk)
  await desk.show('Notes')
  return page
}

test('no random editing takes a letter out of a secret block', async ({ desk }) => {
  const seeds = Array.from({ length: SEEDS }, (_, index) => index + 1)
  const page = await openNotes(desk, Object.fromEntries(seeds.map((n) => [`n${n}`, mixedNote()])))
  const effective = new Set()
  for (const seed of seeds) {
    await page.getByRole('link', { name: new RegExp(`^n${seed}\\b`) }).click()
    await expect(page.getByLabel('Title of the note')).toHaveValue(`n${seed}`)
    await page.locator('.ProseMirror').focus()
    const { leak, changes } = await page.evaluate(editAtRandom, { seed: seed * 7919, count: 120 })
    expect.soft(leak, `seed ${seed}`).toBeUndefined()
    for (const name of Object.keys(changes)) effective.add(name)
  }
  // Every move but copying has changed a note.
  expect(effective.size).toBe(21)
})

test('the editor keeps secrets, numbers, scripts’ blocks and its limit', async ({ desk }) => {
  const page = await openNotes(desk, {
    cult: block('doc', [
      block('secret', [paragraph('Baphomet')]),
      list([['Miro'], ['the traitor'], ['Irma']]),
      block('spoiler', [{ type: 'text', text: 'Folded' }]),
      paragraph('End'),
    ]),
  })
  const [text, { keyboard }] = [page.getByRole('textbox', { name: 'Text of the note' }), page]
  const stored = async () => JSON.stringify(await desk.call('note.body', { id: 'cult' }))
  const secrets = text.locator('[data-block=secret]')
  async function clickOn(words) {
    await text.getByText(words, { exact: true }).click()
    await expect
      .poll(() => text.evaluate(({ editor }) => editor.state.selection.$from.parent.textContent))
      .toBe(words)
  }

  await clickOn('Baphomet')
  for (const tool of ['List', 'Heading']) await button(page, tool).click()
  await expect(secrets.getByRole('heading')).toHaveText('Baphomet')

  await test.step('the button hides one item, and undo does not open it', async () => {
    await clickOn('the traitor')
    await button(page, 'Secret block').click()
    await expect(secrets).toHaveText(['Baphomet', 'the traitor'])
    await expect(text).toBeFocused()
    await keyboard.press('ControlOrMeta+z')
    await expect(page.getByRole('status')).toContainText('That would open a secret')
    await expect.poll(stored).toMatch(/"secret".*"secret".*"spoiler"/)
    const seen = JSON.stringify(await desk.call('player.note', { id: 'cult' }))
    expect(seen.match(/(?<="text":")[^"]+/g)).toEqual(['Miro', 'Irma', 'Folded', 'End'])
    await button(page, 'Secret block').click()
    await expect(text.getByRole('list')).toHaveText(['Mirothe traitorIrma'])
  })

  await test.step('closed brackets end a name, and a list keeps its first number', async () => {
    await clickOn('End')
    await keyboard.type(' [[Miro]]')
    await expect(page.getByRole('option', { name: 'A new note: Miro' })).toBeVisible()
    await keyboard.type(' then more\n7. seventh')
    await expect.poll(stored).toContain('seventh')
    expect(await desk.call('note.list')).toHaveLength(1)
    await reload(desk)
    await expect(text.locator('ol')).toHaveAttribute('start', '7')
    await expect(text).toContainText('End [[Miro]] then more')
  })

  await text.evaluate(({ editor }) => editor.view.pasteText('x'.repeat(199_990)))
  await expect(page.getByRole('alert')).toContainText('at most 200,000 characters')
  await expect(text).not.toContainText('xxx')
})
