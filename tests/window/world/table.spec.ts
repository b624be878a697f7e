import { button, enter, expect, fill, test } from '../support/desk'
import { createCampaign, popover, shoot } from '../support/scenes'

test('a table with ranges warns of its faults, and rolls its inline dice', async ({ desk }) => {
  const page = await createCampaign(desk)
  await desk.show('Atlas')
  await page.getByRole('link', { name: 'Tables', exact: true }).click()
  await enter(page, 'New table', 'Wastes')
  // Until the new table opens, the field for a row is another table's.
  await desk.settle()
  for (const text of ['1d1+2 wolves', 'A pilgrim']) {
    await enter(page, 'New row', text)
    await expect(page.getByLabel('New row').first()).toHaveValue('')
  }
  await button(page, 'By ranges').click()
  await enter(page, 'Die', '2к6')
  const [wolves, pilgrim] = [page.getByRole('row').nth(1), page.getByRole('row').nth(2)]
  await fill(wolves, { To: 7 })
  await fill(pilgrim, { To: 10 })
  await fill(pilgrim, { From: 7 })
  await expect(wolves).toContainText('58.3%')
  await expect(page.getByText('No row takes 11–12')).toBeVisible()
  await expect(page.getByText('Rows overlap at 7')).toBeVisible()

  await button(pilgrim, 'Conditions').click()
  await popover(page).getByLabel('Only at these hours').check()
  await button(popover(page), 'Forest').click()
  await expect(pilgrim).toContainText(/Forest\s*20:00–6:00/)
  await shoot(desk, 'table')
  await page.keyboard.press('Escape')
  await fill(wolves, { To: 12 })
  await button(page, 'Roll on it').click()
  await expect(page.locator('output')).toHaveText('3 wolves')
})

test('a table is put together, rolled from anywhere, and what it makes is kept', async ({
  desk,
}) => {
  const page = await desk.start()
  await page.getByLabel('With the starter library').uncheck()
  await enter(page, 'Campaign name', 'Ford')
  const choose = (label: string, option: string) =>
    page.getByLabel(label).selectOption({ label: option })
  await desk.show('Atlas')
  await page.getByRole('link', { name: 'Tables', exact: true }).click()
  await enter(page, 'New table', 'Beast')
  await choose('Each row makes', 'Foe')
  await choose('It is for', 'Names of foes')
  await enter(page, 'New row', 'otter {f}')
  await expect(page.getByLabel('What happens')).toHaveValue('otter {f}')

  await enter(page, 'New table', 'Sight')
  await expect(page.getByLabel('Table name')).toHaveValue('Sight')
  await page.getByLabel('New row').first().pressSequentially('a [be')
  await page.keyboard.press('Enter')
  await page.keyboard.type(' and {his|her} cubs')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('What happens')).toHaveValue('a [Beast] and {his|her} cubs')

  await page.keyboard.press('Control+k')
  await page.keyboard.type('sight +2')
  await page.keyboard.press('Enter')
  const card = page.getByRole('region', { name: 'Roll on a table' })
  await expect(card.locator('output')).toHaveText('an otter and her cubs')
  await button(card, 'To the bestiary').click()
  await shoot(desk, 'table-roll')
  await card.getByRole('link', { name: 'To the bestiary' }).click()
  await expect(page.getByLabel('Name of the foe')).toHaveValue('Otter')

  await page.getByRole('link', { name: 'Bestiary', exact: true }).click()
  await button(page, 'Suggest one').click()
  await expect(page.getByLabel('New foe').first()).toHaveValue('Otter')

  await desk.show('Notes')
  await enter(page, 'New note', 'Ford')
  await page.locator('.document').pressSequentially('We saw [[sight +1')
  await page.getByRole('option', { name: 'Roll on “Sight” +1' }).click()
  await expect(page.locator('.document')).toHaveText('We saw an otter and her cubs')

  await desk.show('Atlas')
  await page.getByRole('link', { name: 'Tables', exact: true }).click()
  await page.getByRole('link', { name: /^Beast/ }).click()
  await expect(page.getByLabel('Table name')).toHaveValue('Beast')
  const die = page.getByRole('columnheader').first()
  await expect(die).toHaveText('d1')
  await button(page.getByRole('row').nth(1), 'Conditions').click()
  await popover(page).getByLabel('Only once').click()
  await popover(page).getByLabel('Used up').click()
  await expect(die).toHaveText('Die')
})
