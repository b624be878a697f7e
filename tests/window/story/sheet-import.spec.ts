import fs from 'node:fs'
import { forumPage } from '../../support/threads'
import { button, choose, expect, test } from '../support/desk'
import { createCampaign, offer, reload, shoot } from '../support/scenes'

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

test('a sheet is taken from its post, and what was said to the GM stays off it', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  const sheet = [
    'Borg, level 2',
    'STR 9, DEX 5, CON 8, INT 3, WIS 4, CHA 2',
    'Skills: Axes 5',
    'Gear: axe 1d8, rope [private]and the abbot’s ring[/private]',
  ]
  const thread = forumPage(
    { by: 'DungeonMaster', time: '02.11.2026 21:10', text: 'Sheets, please.', number: 1 },
    { by: ['Borg', 'anvil'], time: '02.11.2026 21:20', text: sheet.join('\n'), number: 2 },
  )
  await offer(page, 'paste', thread)
  await button(page, 'Import the sheet…').click()
  const dialog = page.getByRole('dialog', { name: /^Import/ })
  await expect(dialog).toContainText('meant for the GM alone')
  await shoot(desk, 'import-sheet-private')
  await button(dialog, 'Import').click()
  await expect(dialog).toBeHidden()

  const [{ name, items }] = await desk.call('hero.list')
  expect([name, ...items.map((item) => item.name)]).toEqual(['Borg', 'axe', 'rope'])
  expect(JSON.stringify(items)).not.toContain('abbot')

  const [{ id }] = (await desk.call('inbox.list')).waiting
  await desk.call('inbox.edit', { id, changes: { secret: true } })
  await reload(desk)
  await page.getByRole('link', { name: 'Post', exact: true }).click()
  await button(page, 'Import the sheet…').click()
  await expect(dialog).toContainText('The whole sheet was sent privately')
  await expect(dialog).toContainText('meant for the GM alone')
})
