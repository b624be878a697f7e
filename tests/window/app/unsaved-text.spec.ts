import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { block, paragraph } from '@formats/document/tree'
import { button, choose, enter, expect, fill, test } from '../support/desk'
import { postText } from '../support/posting'
import { openHero, openWeek, shoot } from '../support/scenes'

const COMPOSER = 'A line for the chronicle, or a roll: 1d20+7'
const noteOf = (text) => block('doc', [paragraph(text)])
const script = (...requests) =>
  requests.map(([name, input]) => JSON.stringify({ name, input })).join('\n')

/** Another program takes the file's write lock. Returns what lets it go. */
async function lock(file) {
  const holder = spawn(
    process.env.ELECTRON_EXEC_PATH,
    [
      '-e',
      `const db = new (require('better-sqlite3'))(process.argv[1])
       db.exec('BEGIN IMMEDIATE')
       console.log('held')
       process.stdin.on('data', (sql) => db.exec(String(sql))).on('end', () => db.exec('COMMIT'))`,
      file,
    ],
    { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } },
  )
  await once(holder.stdout, 'data')
  return (sql = '') => {
    holder.stdin.end(sql)
    return once(holder, 'exit')
  }
}

const closeWindow = ({ app }) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

test('refused text stays, holds up closing, outlives the page and is stored at last', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, () => desk.call('note.save', { id: 'n', changes: {} }))
  const { file } = await desk.call('shell.state')
  const text = page.getByRole('textbox', { name: 'Text of the note' })
  const stored = async () => JSON.stringify(await desk.call('note.body', { id: 'n' }))
  await desk.show('Notes')
  await text.click()

  let release = await lock(file)
  await page.keyboard.type('The mayor lies')
  await expect(page.getByRole('alert')).toContainText('1 text is not saved. Another program', {
    timeout: 30_000,
  })
  await expect(page.locator('[data-unsaved]')).toBeVisible()
  await closeWindow(desk)
  const dialog = page.getByRole('dialog', { name: 'Text that is not saved' })
  await expect(dialog.getByRole('textbox')).toHaveValue('The mayor lies', { timeout: 30_000 })
  // The page cannot settle while its saves keep waiting for the lock.
  await page.screenshot({ path: 'test-results/scenes/unsaved.png' })
  await button(dialog, 'Stay').click()
  await page.reload()
  await release()
  await expect(text).toHaveText('The mayor lies')
  await expect.poll(stored).toContain('The mayor lies')
  await expect(page.getByRole('alert')).toBeHidden()

  await test.step('an ordinary field is tried again, but not over a change', async () => {
    release = await lock(file)
    await fill(page, { Folder: 'Town', 'Title of the note': 'Mine' })
    await expect(page.locator('[data-unsaved]')).toHaveCount(2, { timeout: 30_000 })
    await release("UPDATE notes SET title = 'Theirs'")
    await expect(page.locator('[data-unsaved]')).toHaveCount(0, { timeout: 30_000 })
    await expect(page.getByLabel('Title of the note')).toHaveValue('Theirs')
    await expect
      .poll(() => desk.call('note.list'))
      .toMatchObject([{ title: 'Theirs', folder: 'Town' }])
    await button(page, 'Player view').click()
    await expect(dialog.getByRole('textbox')).toHaveValue('Mine')
    await button(dialog, 'Leave anyway').click()
    await expect(page.getByRole('navigation').getByRole('link', { name: 'Post' })).toBeHidden()
    await expect(page.getByRole('alert')).toBeHidden()
    await desk.call('shell.showPlayers', { on: false })
    await button(page, 'Show').click()
    await button(dialog, 'Save now').click()
    await expect(page.locator('#app').getByLabel('Title of the note')).toHaveValue('Mine')
  })

  await test.step('text that is too long waits to be cut', async () => {
    await fill(page, { Folder: 'x'.repeat(121) })
    await expect(page.getByRole('alert')).toContainText('at most 120 characters')
    await fill(page, { Folder: 'City' })
    await expect(page.getByRole('alert')).toBeHidden()
  })

  await test.step('a tick that is refused is taken back', async () => {
    const box = page.getByRole('checkbox', { name: 'The players can read it' })
    release = await lock(file)
    await box.click()
    await expect(page.getByRole('alert')).toContainText('another program', {
      timeout: 30_000,
      ignoreCase: true,
    })
    await release()
    await expect(box).not.toBeChecked()
  })
})

test('quick edits of one thing are all kept, and so is what a script writes meanwhile', async ({
  desk,
}) => {
  const { page } = await openWeek(desk)
  const { file } = await desk.call('shell.state')
  const stored = async () => (await desk.call('foe.list')).find(({ name }) => name === 'Vrock')
  const moves = async () => (await stored()).block.moves
  const setMove = (field, value) =>
    `UPDATE foes SET block = json_set(block, '$.moves[0].${field}', '${value}') WHERE name = 'Vrock'`
  await desk.show('Atlas')
  await page.getByRole('link', { name: 'Bestiary' }).click()
  await enter(page, 'New foe', 'Vrock')
  await enter(page, 'New attack or ability', 'Spores')
  await desk.settle()

  await test.step('the GM is quicker than the file', async () => {
    const release = await lock(file)
    await fill(page, { Dice: '2d8+4' })
    await choose(page, 'Does', 'Mixed')
    await fill(page, { 'Uses in a fight': 3 })
    await release()
    await expect.poll(moves).toMatchObject([{ dice: '2d8+4', kind: 'mixed', uses: 3 }])
  })

  await test.step('a script changes another part', async () => {
    const release = await lock(file)
    await fill(page, { Dice: '3d8' })
    await release(setMove('name', 'Screech'))
    await expect.poll(moves).toMatchObject([{ name: 'Screech', dice: '3d8' }])
    await expect(page.getByRole('alert')).toBeHidden()
  })

  await test.step('a script changes the same field', async () => {
    const release = await lock(file)
    await fill(page, { Dice: '4d8' })
    await release(setMove('dice', '1d4'))
    await expect(page.getByLabel('Dice', { exact: true })).toHaveValue('1d4')
    expect(await moves()).toMatchObject([{ dice: '1d4' }])
    await button(page, 'Show').click()
    await button(page.getByRole('dialog'), 'Save now').click()
    await expect.poll(moves).toMatchObject([{ name: 'Screech', dice: '4d8' }])
  })
})

test('an editor follows a script, keeps both texts of a conflict, and brings versions back', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, () =>
    desk.call('note.save', { id: 'n', changes: { shared: true, body: noteOf('First') } }),
  )
  const { file } = await desk.call('shell.state')
  const text = page.getByRole('textbox', { name: 'Text of the note' })
  const readByPlayers = async () => JSON.stringify(await desk.call('player.note', { id: 'n' }))
  await desk.show('Notes')
  await text.click()
  desk.cli(['run', file], script(['note.save', { id: 'n', changes: { body: noteOf('Second') } }]))
  await expect(text).toHaveText('Second')

  // A call behind the page's back is a change that it has not seen.
  await desk.call('note.save', { id: 'n', changes: { body: noteOf('Third') } })
  await page.keyboard.press('End')
  await page.keyboard.insertText(' and mine')
  await expect(page.getByRole('alert')).toContainText('was changed elsewhere while you typed')
  await expect(text).toHaveText('Third')

  await button(page, 'Earlier versions').click()
  await expect(page.getByRole('dialog')).toContainText('1 passage is not open to the players')
  await shoot(desk, 'versions')
  await button(page, 'Bring this version back').click()
  await expect(text.locator('[data-block=secret]')).toHaveText('Second and mine')
  expect(await readByPlayers()).not.toContain('mine')
  await button(page, 'Earlier versions').click()
  await page.getByLabel('Show the players all that was open then').check()
  await button(page, 'Bring this version back').click()
  await expect.poll(readByPlayers).toContain('Third')

  await test.step('the menu’s Undo belongs to the text under the cursor', async () => {
    const { head } = await desk.call('history.state')
    await text.click()
    await page.keyboard.insertText('!')
    await expect(text).toHaveText('Third!')
    await desk.chooseInMenu('Edit', 'Undo')
    await expect(text).toHaveText('Third')
    await desk.chooseInMenu('Edit', 'Redo')
    await expect(text).toHaveText('Third!')

    await openHero(desk, 'Irma', 'Notes and more')
    const notes = page.getByLabel('Public notes')
    await notes.pressSequentially('Owes')
    await desk.chooseInMenu('Edit', 'Undo')
    await expect(notes).not.toHaveValue('Owes')
    await desk.chooseInMenu('Edit', 'Redo')
    await expect(notes).toHaveValue('Owes')
    expect(await desk.call('history.state')).toMatchObject({ head })
  })
})

test('a post’s words outlive a locked file and a script’s change, and have versions', async ({
  desk,
}) => {
  const { page } = await openWeek(desk)
  const { file } = await desk.call('shell.state')
  const text = postText(page)
  const stored = async () => JSON.stringify(await desk.call('draft.body'))
  await desk.show('Post')
  await text.click()
  await page.keyboard.type('Dawn')
  await desk.show('Notes')
  await expect.poll(stored).toContain('Dawn')
  await desk.show('Post')
  await text.click()

  const release = await lock(file)
  await page.keyboard.type(' comes')
  await expect(page.locator('[data-unsaved]')).toBeVisible({ timeout: 30_000 })
  await page.reload()
  await release()
  await expect(text).toHaveText('Dawn comes')
  await expect.poll(stored).toContain('Dawn comes')
  await expect(page.getByText('· saved')).toBeVisible()

  await desk.call('draft.save', { changes: { body: noteOf('Dusk') } })
  await text.click()
  await page.keyboard.insertText(' late')
  await expect(page.getByRole('alert')).toContainText('was changed elsewhere while you typed')
  await expect(text).toHaveText('Dusk')
  await button(page, 'Earlier versions').click()
  await button(page, 'Bring this version back').click()
  await expect(text).toHaveText('Dawn comes late')
})

test('a draft of the chronicle comes back for those it was meant for', async ({ desk }) => {
  const { page } = await openWeek(desk)
  const [line, gmOnly] = [page.getByLabel(COMPOSER), button(page.locator('form'), 'GM only')]
  const last = async () => (await desk.call('chronicle.list', { limit: 1 })).lines[0]
  async function sendFrom(screen, typed) {
    await desk.show('Notes')
    await expect(line).toBeHidden()
    await desk.show(screen)
    await expect(line).toHaveValue(typed)
    await line.press('Enter')
    await expect(line).toHaveValue('')
  }

  await desk.show('Chronicle')
  await gmOnly.click()
  await line.fill('He is the traitor')
  await sendFrom('Chronicle', 'He is the traitor')
  expect(await last()).toMatchObject({ secret: true, entry: { text: 'He is the traitor' } })

  await gmOnly.click()
  await page.getByLabel('For whom').selectOption({ label: 'Irma' })
  await line.fill('2d1+5')
  await sendFrom('Map', '2d1+5')
  expect(await last()).toMatchObject({
    secret: false,
    entry: { to: 'Irma', text: '2d1+5 = (1 + 1) + 5 = 7' },
  })

  await desk.show('Notes')
  await desk.call('prose.save', { ownerId: 'chronicle-draft', audience: 'secret', text: 'Synced' })
  await sendFrom('Chronicle', 'Synced')
  expect(await last()).toMatchObject({ secret: true, entry: { text: 'Synced' } })
})

test('a secret is not typed in the open after a double click or a script’s change', async ({
  desk,
}) => {
  const bodyOf = (...open) =>
    block('doc', [...open.map((each) => paragraph(each)), block('secret', [paragraph('Truth')])])
  const { page } = await openWeek(desk, () =>
    desk.call('note.save', { id: 'n', changes: { shared: true, body: noteOf('Truth') } }),
  )
  const { file } = await desk.call('shell.state')
  const text = page.getByRole('textbox', { name: 'Text of the note' })
  const stored = async (name) => JSON.stringify(await desk.call(name, { id: 'n' }))
  const change = (body) =>
    desk.cli(['run', file], script(['note.save', { id: 'n', changes: { body } }]))
  await desk.show('Notes')
  await text.getByText('Truth').click()
  await button(page, 'Secret block').dblclick()
  await expect.poll(() => stored('player.note')).not.toContain('Truth')

  await text.getByText('Truth').click()
  await page.keyboard.press('End')
  change(block('doc', [...bodyOf('Rooms cost two coins a night.').content, paragraph()]))
  await expect(text).toContainText('two coins')
  await page.keyboard.type(': the host')
  await expect.poll(() => stored('note.body')).toContain('Truth: the host')
  expect(await stored('player.note')).not.toContain('host')

  change(noteOf('All of it is open now, and long enough to hold the cursor.'))
  await expect(page.getByRole('status')).toContainText('just where you were typing')
  await expect(text).not.toBeFocused()
})

test('what was done in the past waits after the window is closed', async ({ desk }) => {
  let { page } = await openWeek(desk)
  await desk.show('Chronicle')
  await button(page, 'History').click()
  await page.getByRole('list', { name: 'Steps, newest first' }).getByRole('button').first().click()
  await button(page, 'Do something before it').click()
  await page.getByLabel(COMPOSER).fill('A forgotten omen')
  await page.getByLabel(COMPOSER).press('Enter')
  await expect(page.getByLabel(COMPOSER)).toHaveValue('')
  await desk.quit()

  page = await desk.start()
  await button(page, 'Go on with it').click()
  await expect(page.locator('aside')).toContainText('A forgotten omen')
  await button(page, 'Change the past').click()
  await expect(page.locator('aside')).toContainText('Choose a step')
  await expect.poll(() => desk.call('search.find', { text: 'omen' })).toHaveLength(1)
})
