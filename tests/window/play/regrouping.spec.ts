import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { clockOf, openWeek, popover } from '../support/scenes'

test('the party splits, enters a city by a gate, and keeps to my calendar', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ map }) => {
    await desk.call('map.create', { name: 'Kenabres', cols: 7, rows: 7, manual: true })
    await desk.call('place.create', { mapId: map, name: 'Gate', hex: { col: 2, row: 1 } })
  })
  await enter(page, 'Go to hex', '0302')
  await choose(page, 'Leads to', 'Kenabres')
  await button(page, 'Route').click()
  await button(page, 'Split, join, resupply').click()
  await popover(page).getByLabel('Irma').check()
  await enter(popover(page), 'Its name', 'Envoy')
  await expect(group(page, 'Talen')).toBeHidden()

  await fill(page, { Minutes: 20 })
  await button(page, 'Cross to Kenabres').click()
  await expect(button(page, 'Maps')).toHaveText('Kenabres')
  await fill(page, { 'To hex': '0101', 'Minutes on the way': 45 })
  await button(page, /^March/).click()
  await expect(clockOf(page)).toContainText('07:05')

  await desk.show('Rules')
  await page.getByText('Months, weeks and the first day').click()
  await fill(page, { 'Month 8': 'Harvest' })
  await fill(group(page, 'The campaign’s first day'), { Year: 12 })
  await clockOf(page).click()
  await popover(page).locator('summary').click()
  await fill(popover(page), { Day: 18, Hour: 21 })
  await button(page, 'Set to 18 Harvest, 21:05').click()
  await expect(clockOf(page)).toContainText('18 Harvest 12 · 21:05')
})
