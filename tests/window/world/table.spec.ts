import { button, enter, expect, fill, test } from '../support/desk'
import { createCampaign, popover, shoot } from '../support/scenes'

test('a table with ranges warns of its faults, and rolls its inline dice', async ({ desk }) => {
  const page = await createCampaign(desk)
  await desk.show('Atlas')
  await page.getByRole('link', { name: 'Tables', exact: true }).click()
  await enter(page, 'New table', 'Wastes')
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
