import fs from 'node:fs'
import path from 'node:path'
import { ENCODINGS, ROAD_TABLE, SHEET, TEXT_MAP } from '../../support/files'
import { button, choose, expect, test } from '../support/desk'
import { clockOf, createCampaign, offer, reload, shoot } from '../support/scenes'

const dialogOf = (page) => page.getByRole('dialog', { name: /^(Import|Export)/ })

test('a map, a table and a hero are imported and played on, and the campaign leaves whole', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  const dialog = dialogOf(page)
  async function accept() {
    await button(dialog, 'Import').click()
    await expect(dialog).toBeHidden()
  }

  await test.step('a dropped map', async () => {
    await offer(page, 'drop', TEXT_MAP, 'Vale.txt')
    await expect(
      dialog.getByRole('combobox', { name: 'fir-forest' }).locator('option:checked'),
    ).toHaveText('Forest')
    await choose(dialog, 'swamp', 'A new terrain')
    await shoot(desk, 'import-map')
    await accept()
  })

  await test.step('a table from a file, after one that a spreadsheet spoilt', async () => {
    await button(page, 'Import').click()
    await shoot(desk, 'import')
    await desk.chooseFile(
      button(dialog, 'Choose files…'),
      'Bad.csv',
      'd6;Result\n1;Crow\n02.июн;Owl',
    )
    await expect(dialog.getByRole('alert')).toContainText('Bad.csv, row 3: “02.июн” is a date')
    await desk.chooseFile(
      button(dialog, 'Choose files…'),
      'Дорога.csv',
      ENCODINGS['Windows-1251 with CRLF'](ROAD_TABLE),
    )
    await expect(dialog).toContainText(/96–100\s*Дракон/)
    await shoot(desk, 'import-table')
    await accept()
    await button(page, /^(Roll|Try)/).click()
    await expect(page.locator('output')).toContainText(/Волки, \d|Ёжик|Дракон/)
  })

  await test.step('a pasted sheet, and a newer one over it', async () => {
    await offer(page, 'paste', SHEET)
    await expect(dialog).toContainText('Not understood, and kept as a note')
    await accept()
    await offer(page, 'paste', SHEET.replace('Сила: 13', 'Сила: 15'))
    await expect(dialog).toContainText(/− Strength: 13\s*\+ Strength: 15/)
    await shoot(desk, 'import-sheet')
    await accept()
    await button(page, 'Undo').click()
    await expect
      .poll(() => desk.call('hero.list'))
      .toMatchObject([{ build: { attributes: { strength: 13 } } }])
  })

  await test.step('the hero rides the map', async () => {
    const [{ id: mapId }] = await desk.call('map.list')
    await desk.call('group.place', { id: 'party', mapId, hex: { col: 0, row: 0 } })
    await desk.call('campaign.setRules', { changes: { eventFrom: 21 } })
    await reload(desk)
    await desk.show('Map')
    await desk.clickHex('0301')
    await button(page, /^March/).click()
    await expect(clockOf(page)).toContainText('14:00')
    await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText('0201, forest')
  })

  await test.step('exports', async () => {
    await button(page, 'Export').click()
    async function saved(name, file) {
      await desk.answerSaveDialog(path.join(desk.folder, file))
      await button(dialog, name).click()
      await expect(dialog.getByRole('status')).toContainText(file)
      return fs.readFileSync(path.join(desk.folder, file))
    }
    expect(String(await saved('Tables', 'a.csv'))).toContain('Дорога,1d100,96,100,Дракон')
    const pdf = await saved('For the GM', 'a.pdf')
    expect(pdf.toString('latin1')).toMatch(/^%PDF.*Alegreya/s)
    fs.writeFileSync('test-results/scenes/chronicle.pdf', pdf)
    const json = String(await saved('JSON', 'a.json'))
    await shoot(desk, 'export')
    await button(dialog, 'Close').click()

    const { file } = await desk.call('shell.state')
    await offer(page, 'drop', json, 'a.json')
    await Promise.all([page.waitForEvent('load'), button(dialog, 'Import').click()])
    const copy = (await desk.call('shell.state')).file
    expect(copy).not.toBe(file)
    expect(JSON.parse(desk.cli(['export', copy]))).toEqual(JSON.parse(json))
  })
})

test('a long import leaves the window answering, and a cancelled one leaves nothing', async ({
  desk,
}) => {
  const page = await createCampaign(desk)

  await offer(page, 'paste', `Session 1\n${'The party rode on.\n'.repeat(60_000)}`)
  await button(dialogOf(page), 'Import').click()
  await expect(dialogOf(page).getByRole('progressbar')).toBeVisible()
  await expect
    .poll(() => fs.readdirSync(desk.folder).join(), { intervals: [20] })
    .toContain('-journal')
  expect(await desk.call('session.list')).toEqual([])
  await button(dialogOf(page), 'Cancel').click()
  await expect(dialogOf(page).getByRole('alert')).toContainText('cancelled')
  expect(await desk.call('chronicle.list')).toMatchObject({ total: 0 })
  await desk.call('chronicle.write', { text: 'Still here' })
})
