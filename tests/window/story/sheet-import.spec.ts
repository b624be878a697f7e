import fs from 'node:fs'
import { button, choose, expect, test } from '../support/desk'
import { createCampaign, offer, shoot } from '../support/scenes'

test('a player’s sheet is mended line by line, and comes in with no backup', async ({ desk }) => {
  const page = await createCampaign(desk)
  const dialog = page.getByRole('dialog', { name: /^Import/ })
  const line = (n) => dialog.getByRole('textbox', { name: `Line ${n}`, exact: true })
  const backups = await desk.call('shell.backups')
  await offer(page, 'paste', fs.readFileSync('tests/sheets/gekokujo/kesh.txt', 'utf8'))

  await expect(line(6)).toHaveValue(/^я ещё не решил/)
  await expect(dialog).toContainText('Not understood, and kept as a note')
  await shoot(desk, 'import-sheet-lines')
  await line(6).fill('Двойной бросок 3')
  await choose(dialog, 'What line 6 is', 'Technique')
  await expect(dialog).toContainText('“Двойной бросок” is put under “метание ножей”')

  await button(dialog, 'Whole text').click()
  const whole = dialog.getByRole('textbox', { name: 'The sheet’s text' })
  await whole.fill((await whole.inputValue()).replace('кеш\nлвл 2', 'Кеш\nРаса: человек\nлвл 3'))
  await button(dialog, 'Import').click()
  await expect(dialog).toBeHidden()

  const [{ name, sheet, build, items }] = await desk.call('hero.list')
  expect([name, sheet.level.value]).toEqual(['Кеш', 3])
  expect(build.skills[0].abilities).toMatchObject([{ name: 'Двойной бросок', level: 3 }])
  expect(items).toContainEqual(expect.objectContaining({ name: 'стёганка', place: 'worn' }))
  expect(await desk.call('shell.backups')).toEqual(backups)
})
