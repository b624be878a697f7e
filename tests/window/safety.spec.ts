import fs from 'node:fs'
import path from 'node:path'
import { button, enter, expect, test } from './support/desk'
import { createCampaign, shoot } from './support/scenes'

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
  await desk.call('history.retcon', { edits: [{ action: 'remove', step: 1 }] })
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
