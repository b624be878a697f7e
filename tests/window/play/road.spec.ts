import { south, START } from '../../support/week'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { markScan, scan } from '../support/scan'
import { clockOf, createCampaign, openWeek, popover, shoot } from '../support/scenes'

test('a hungry party goes on, with one hero on foot, and crosses into a city', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ map: mapId }) => {
    await desk.call('campaign.setRules', { changes: { eventFrom: 21, walkingHexHours: 7 } })
    await desk.call('group.supply', { id: 'party', store: 'rations', by: 1 })
    const gate = await desk.call('place.create', { mapId, name: 'Drezen', hex: south(8) })
    const city = await desk.call('map.create', { name: 'Streets', cols: 5, rows: 5, manual: true })
    await desk.call('place.link', { id: gate.id, to: { mapId: city.id } })
    await desk.call('deadline.create', { name: 'Curfew', at: 50 * 60 })
  })
  const panel = page.locator('aside')
  const march = button(page, /^March/)

  await test.step('a place’s name is a goal, and a refused one leaves none', async () => {
    await enter(page, 'To hex', 'drez')
    await expect(panel).toContainText('Route: Drezen', { ignoreCase: true })
    await enter(page, 'To hex', '9999')
    await expect(march).toBeDisabled()
    await enter(page, 'To hex', 'Drezen')
  })

  await test.step('out of food, the choice of pace stays and March goes on', async () => {
    await button(page, /^With camps/).click()
    await expect(panel).toContainText('No food for the camp at 0306')
    await march.click()
    await expect(clockOf(page)).toContainText('17 Arodus 4713 · 06:00')
    await expect(button(page, /^With camps/)).toContainText('too little food')
    await button(page, 'One hex').click()
    await expect(clockOf(page)).toContainText('10:00')
    await expect(panel.locator('header')).toContainText('Wound › 0307 · halted until you say')
    await expect(page.getByRole('listitem').first()).toContainText(/17 Arodus\s*10:00/)
  })

  await test.step('a walker slows everyone', async () => {
    await button(page, 'Stores').click()
    const onFoot = group(popover(page), 'On foot').getByLabel('Irma')
    await onFoot.check()
    await expect(panel).toContainText('21 h on the move')
    await expect(panel).toContainText('Talen: exhausted on the way to 0308, 17 Arodus, 14:00.')
    await shoot(desk, 'on-foot')
    await onFoot.uncheck()
    await page.keyboard.press('Escape')
    await march.click()
  })

  await test.step('the view follows a crossing that was interrupted', async () => {
    await fill(page, { Minutes: 600 })
    await button(page, 'Cross to Streets').click()
    await expect(panel.locator('header')).toContainText('crossing to Streets')
    await clockOf(page).click()
    await button(page, 'Until something happens').click()
    await expect(button(page, 'Maps')).toHaveText('Streets')
  })
})

test('salvage that a rest broke off goes on; a month goes; a session is found', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, async () => {
    await desk.call('group.supply', { id: 'party', store: 'rations', by: 1 })
    await desk.call('travel.order', { task: { kind: 'salvage', minutes: 120 }, to: START })
    await desk.call('camp.rest')
    for (const name of ['Ambush', 'Siege']) await desk.call('session.create', { name })
  })
  await button(page, /^Salvage/).click()
  await expect(page.getByLabel('Takings')).toBeVisible()

  await desk.show('Rules')
  await page.getByText(/^Months, weeks/).click()
  await button(page, /Abadius/).click()
  await expect(page.getByLabel('Month 1', { exact: true })).toHaveValue('Calistril')
  await expect(clockOf(page)).toContainText('16 Arodus 4713 · 16:00')

  await page.keyboard.press('Control+k')
  await page.keyboard.type('Ambush')
  await page
    .getByRole('option', { name: /Ambush/ })
    .first()
    .click()
  await expect(page.locator('.sidebar [aria-current=true]')).toContainText('Ambush')
})

test('a picture is fitted by numbers that count upwards, once its hexes are seen', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  await fill(page, { 'Map name': 'Worldwound' })
  await button(page, 'My picture').click()
  await desk.chooseFile(button(page, 'Choose a picture'), 'scan.png', scan())
  await expect(button(page, 'Fit the grid')).toBeDisabled()
  await markScan(desk)
  await fill(page, { 'Hex at mark 1': '0000', 'Hex at mark 2': '1502' })
  await expect(button(page, 'Fit the grid')).toBeDisabled()
  await fill(page, { 'Hex at mark 1': '0210' })
  await page.getByLabel('Rows count upwards').check()
  await button(page, 'Fit the grid').click()
  await expect(page.locator('aside')).toContainText('Size: 16 × 11', { ignoreCase: true })
  await choose(page, 'Hexes', 'Pointy top, 2nd row shifted')
  await expect.poll(() => desk.call('map.list')).toMatchObject([{ layout: 'odd-r' }])
  await shoot(desk, 'pointy')
})
