import fs from 'node:fs'
import path from 'node:path'
import { button, enter, expect, test } from '../support/desk'
import { createCampaign, offer, shoot } from '../support/scenes'

const COMPOSER = 'A line for the chronicle, or a roll: 1d20+7'

test('backups make themselves, a failure shows, and a damaged file is offered its last one', async ({
  desk,
}) => {
  desk.env.STAVKA_BACKUP_LOOK = '500'
  const blocked = path.join(desk.folder, 'not a folder')
  fs.writeFileSync(blocked, '')
  desk.prefer({ backupFolder: blocked })
  let page = await createCampaign(desk)
  const { file } = await desk.call('shell.state')
  const dialog = () => page.getByRole('dialog', { name: 'Backups and copies' })

  await button(page, 'A backup failed').click()
  await expect(dialog().getByRole('alert')).toContainText('not a folder')
  await expect(dialog()).toContainText('automatic')
  await button(dialog(), 'Keep them beside the campaign').click()
  await expect(dialog()).toContainText('by hand')
  await expect(dialog().getByRole('alert')).toBeHidden()
  await desk.answerSaveDialog(path.join(desk.folder, 'copy.stavka'))
  await button(dialog(), 'Save a copy…').click()
  await expect(dialog().getByRole('status')).toContainText('copy.stavka')
  await shoot(desk, 'backups')
  await button(dialog(), 'Close').click()

  await desk.show('Chronicle')
  await enter(page, COMPOSER, 'Smoke in the north')
  await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText('Smoke')
  const { head } = await desk.call('history.state')
  await desk.call('history.retcon', { edits: [{ action: 'remove', step: head }] })
  await desk.quit()
  const damaged = fs.readFileSync(file).fill(0, 4096, 40_000)
  fs.writeFileSync(file, damaged)

  page = await desk.start()
  await expect(dialog().getByRole('alert')).toContainText('is damaged')
  await expect(dialog()).toContainText(/before a retcon.*Crusade.*Smoke in the north/s)
  await shoot(desk, 'rescue')
  await button(dialog(), 'Open this backup').click()
  await desk.show('Chronicle')
  await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText('Smoke')
  expect(fs.readFileSync(file).equals(damaged)).toBe(true)
})

test('a file that is overwritten or deleted under the window costs neither version', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  const [{ file }, other] = [await desk.call('shell.state'), path.join(desk.folder, 'other.stavka')]
  const [chronicle, dialog] = [
    page.getByRole('list', { name: 'Chronicle' }),
    page.getByRole('dialog'),
  ]
  const script = (to, text) =>
    desk.cli(['run', to], JSON.stringify({ name: 'chronicle.write', input: { text } }))
  const exportOf = (from) => desk.cli(['export', from])
  fs.copyFileSync(file, other)
  for (const text of ['On the laptop', 'And again']) script(other, text)
  await desk.show('Chronicle')
  await enter(page, COMPOSER, 'At the desk')
  await expect(chronicle).toContainText('At the desk')
  script(file, 'By a script')
  await expect(chronicle).toContainText('By a script')

  fs.copyFileSync(other, file)
  await expect(dialog.getByRole('alert')).toContainText('a different version')
  await page.keyboard.type('still typing ')
  await shoot(desk, 'overwritten')
  await desk.call('prose.save', { ownerId: 'party', audience: 'public', text: 'Last words' })
  const late = await page.evaluate(() =>
    window.stavka.call({ name: 'chronicle.write', input: { text: 'Too late' } }),
  )
  expect(late.error.code).toBe('fileOverwritten')
  const copy = path.join(desk.folder, 'copy.stavka')
  await desk.answerSaveDialog(copy)
  await button(dialog, 'Save a copy…').click()
  await expect(dialog.getByRole('status')).toContainText('copy.stavka')
  const { mishap } = await desk.call('shell.state')
  await button(dialog, 'Open the other version').click()
  await expect(chronicle).toContainText('On the laptop')
  expect(fs.readFileSync(file).equals(fs.readFileSync(other))).toBe(true)
  for (const kept of [copy, mishap.rescued])
    for (const words of ['At the desk', 'By a script', 'Last words'])
      expect(exportOf(kept)).toContain(words)

  await desk.call('shell.prefer', { changes: { language: 'ru' } })
  fs.rmSync(file)
  await expect(dialog.getByRole('alert')).toContainText('удалили')
  await shoot(desk, 'gone')
  await button(dialog, 'Продолжить в новом файле').click()
  await expect(page.getByRole('banner')).toContainText('спасено')
  await expect(page.locator('main')).toContainText('On the laptop')
  await shoot(desk, 'rescued')

  await offer(page, 'drop', exportOf(copy), 'Crusade.json')
  await dialog.locator('.primary').click()
  await expect(page.getByRole('banner')).not.toContainText('спасено')
  expect(exportOf((await desk.call('shell.state')).file)).toBe(exportOf(copy))
})

test('a crashed page comes back where it was, and the log that the menu opens says so', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  await desk.show('Chronicle')
  await enter(page, COMPOSER, 'Smoke in the north')
  await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText('Smoke')

  await desk.app.evaluate(({ BrowserWindow, shell }) => {
    shell.openPath = async (file) => ((globalThis.opened = file), '')
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => webContents.once('did-finish-load', resolve))
  })
  const shown = () =>
    desk.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        'document.querySelector("main")?.innerText',
      ),
    )
  await expect.poll(shown).toMatch(/History.*Smoke in the north/s)

  await desk.chooseInMenu('Help', 'Open the log')
  expect(fs.readFileSync(await desk.app.evaluate(() => globalThis.opened), 'utf8')).toContain(
    'The page is gone',
  )
})
