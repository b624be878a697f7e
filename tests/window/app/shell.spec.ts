import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { button, enter, expect, test } from '../support/desk'
import { createCampaign, openHero, popover } from '../support/scenes'

const lineFor = (text) => JSON.stringify({ name: 'chronicle.write', input: { text } })

test('a closed campaign opens again from the recent list', async ({ desk }) => {
  const page = await createCampaign(desk, 'North/South: ../2')
  expect(fs.readdirSync(desk.folder)).toContain('North South .. 2.stavka')
  await desk.chooseInMenu('Campaign', 'Close the campaign')
  await button(page, /^North\/South/).click()
  await expect(page.getByRole('heading', { name: 'North/South: ../2' })).toBeVisible()
})

test('with no documents folder the window still opens, and a right click offers the clipboard', async ({
  desk,
}) => {
  desk.prefer({ folder: null })
  const page = await desk.start()
  await desk.app.evaluate(({ app, Menu }) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => getPath(name === 'documents' ? 'no such folder' : name)
    // A native menu cannot be driven, so it is only noted.
    Menu.prototype.popup = function () {
      globalThis.offered = this.items.filter(({ enabled }) => enabled).map(({ label }) => label)
    }
  })
  await page.reload()
  await expect(page.locator('main')).toContainText(path.join(os.homedir(), 'Stavka'))

  const field = page.getByRole('textbox', { name: 'Campaign name' })
  await field.fill('Crusade')
  await field.selectText()
  await field.click({ button: 'right', position: { x: 20, y: 12 } })
  await expect
    .poll(() => desk.app.evaluate(() => globalThis.offered))
    .toEqual(expect.arrayContaining(['Cut', 'Copy', 'Select all']))
})

test('a name that does not fit is shown whole under the pointer', async ({ desk }) => {
  const name = 'The long march '.repeat(5).trim()
  const page = await createCampaign(desk, name)
  const heading = page.getByRole('heading', { name })
  await heading.hover()
  await expect(heading).toHaveAttribute('title', name)
})

test('a file that is no campaign is named, and left as it is', async ({ desk }) => {
  const file = path.join(desk.folder, 'notes.stavka')
  fs.writeFileSync(
    file,
    'Just some notes, and long enough to have a header of a database in them.'.repeat(9),
  )
  const page = await desk.start(file)
  await expect(page.getByRole('alert')).toContainText('notes.stavka is not a Stavka campaign.')
})

test('the window and the command line work on one file', async ({ desk }) => {
  const file = path.join(desk.folder, 'shared.stavka')
  desk.cli(['new', file, '--demo'])
  const page = await desk.start(file)
  desk.cli(['run', file], lineFor('From a script'))
  await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText('From a script')
  await enter(page, 'A line for the chronicle, or a roll: 1d20+7', '3к1+2')
  await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText(
    '3d1+2 = (1 + 1 + 1) + 2 = 5',
  )
  const { chronicle } = JSON.parse(desk.cli(['export', file]))
  expect(chronicle.slice(-2).map(({ entry }) => entry.kind)).toEqual(['note', 'roll'])

  await test.step('a second start hands its file to the open window', async () => {
    const other = path.join(desk.folder, 'Второй поход.stavka')
    desk.cli(['new', other])
    expect(desk.startAgain(other)).toBe(0)
    await expect.poll(() => desk.preferences.lastFile).toBe(other)
    await expect(page.getByRole('heading', { name: 'No map yet' })).toBeVisible()
  })
})

test('language, theme, window, screen and unfinished text are all remembered', async ({ desk }) => {
  let page = await desk.start('--demo')
  await desk.chooseInMenu('View', 'Theme', 'Light')
  await desk.chooseInMenu('View', 'Language', 'Русский')
  const bounds = { x: 40, y: 30, width: 1300, height: 800 }
  await desk.app.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    bounds,
  )
  await desk.chooseInMenu('Вид', 'Отряды')
  await page.getByRole('table').getByRole('link', { name: 'Grey Scouts' }).click()
  await page.getByLabel('Тайные заметки').fill('Недописанн')
  await desk.quit()

  page = await desk.start()
  await expect(page.getByLabel('Тайные заметки')).toHaveValue('Недописанн')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(243, 239, 230)')
  expect(
    await desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds()),
  ).toEqual(bounds)
})

test('a note being typed is stored without leaving its field, and Ctrl+Z there is the editor’s', async ({
  desk,
}) => {
  const page = await desk.start('--demo')
  const [{ id: ownerId }] = await desk.call('hero.list')
  await openHero(desk, 'Garrick', 'Notes and more')
  await page.getByLabel('Public notes').pressSequentially('Owes a horse')
  await expect
    .poll(async () => (await desk.call('prose.get', { ownerId })).public)
    .toBe('Owes a horse')
  await page.keyboard.press('Control+z')
  await expect(page.getByLabel('Public notes')).not.toHaveValue('Owes a horse')
  await expect(button(page, 'Redo')).toBeDisabled()
})

test('shortcuts work on a Russian layout, and Ctrl+K goes, rolls and points at a mistake', async ({
  desk,
}) => {
  const page = await desk.start('--demo')
  const press = (key, code) =>
    page.locator('body').dispatchEvent('keydown', { key, code, ctrlKey: true })
  await expect(button(page, 'Redo')).toBeDisabled()
  await press('я', 'KeyZ')
  await expect(button(page, /^Redo: /)).toBeEnabled()

  await press('л', 'KeyK')
  await page.getByRole('combobox').fill('2к6+*')
  await expect(popover(page).locator('mark')).toHaveText('*')
  await expect(popover(page)).toContainText('A number or a die should stand here.')
  await page.getByRole('combobox').fill('2к6')
  await expect(popover(page)).toContainText('From 2 to 12, 7 on average')
  // Enter comes before the search can answer.
  await page.getByRole('combobox').evaluate((input) => {
    input.value = 'vesn'
    input.dispatchEvent(new Event('input'))
    input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }))
  })
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Vesna')
})

test('the page is sandboxed, stays where it is and reaches nothing', async ({ desk }) => {
  const page = await desk.start('--demo')
  // Each thing that is blocked below is also logged.
  page.removeAllListeners('console')
  const { sandbox, contextIsolation } = await desk.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect([sandbox, contextIsolation, page.url()]).toEqual([true, true, 'stavka://app/'])

  const found = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' })
    document.body.append(script)
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.stavka),
      inlineScript: window.ran ?? false,
      fetched: await fetch('stavka://app/index.html').then(
        () => true,
        () => false,
      ),
      opened: window.open('stavka://app/'),
      notifications: await Notification.requestPermission(),
      strangeFile: (
        await window.stavka.call({ name: 'shell.openRecent', input: { file: 'other.stavka' } })
      ).error.code,
      strangeLink: (
        await window.stavka.call({ name: 'shell.openLink', input: { url: 'stavka://app/' } })
      ).error.code,
    }
  })
  expect(found).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['call', 'subscribe'],
    inlineScript: false,
    fetched: false,
    opened: null,
    notifications: 'denied',
    strangeFile: 'notFound',
    strangeLink: 'invalidInput',
  })

  const wasStopped = desk.app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented))
        void webContents.executeJavaScript('location.href = "stavka://app/elsewhere.html"')
      }),
  )
  expect(await wasStopped).toBe(true)
})

test('only the main window may call the campaign', async ({ desk }) => {
  await desk.start('--demo')
  const answer = await desk.app.evaluate(async ({ BrowserWindow, app }) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    })
    await other.loadURL('stavka://app/')
    const said = await other.webContents.executeJavaScript(
      'window.stavka.call({ name: "hero.list" }).then(JSON.stringify, String)',
    )
    other.destroy()
    return said
  })
  expect(answer).toContain('Only the main window may call')
})
