import { south } from '../../support/week'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { clockOf, openWeek, popover, shoot } from '../support/scenes'

async function raise(desk, mapId, name, col, fields) {
  const usual = { name, headcount: 8, rations: 40, rollsEvents: false }
  const { id } = await desk.call('group.create', { ...usual, ...fields })
  await desk.call('group.place', { id, mapId, hex: { col, row: 1 } })
}

async function stockTable(desk, zone) {
  const { id: tableId } = await desk.call('table.create', { name: 'Wastes' })
  for (const text of ['Dretches', 'Cultists']) await desk.call('table.addRow', { tableId, text })
  await desk.call('zone.edit', { id: zone, changes: { tableId } })
}

test('four groups on one clock, and an event at 18:00', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ map, zone }) => {
    for (const [index, name] of ['Scouts', 'Salvagers', 'Escort'].entries()) {
      await raise(desk, map, name, 4 + 2 * index)
    }
    await desk.call('place.create', { mapId: map, name: 'Drezen', hex: { col: 8, row: 3 } })
    await stockTable(desk, zone)
  })
  const panel = page.locator('aside')
  await button(page, 'Show the whole map').click()

  await test.step('the squads get their orders', async () => {
    await desk.dragOver('0502', '0505')
    await expect(panel.locator('header')).toContainText('bound for 0505')
    await desk.clickHex('0702')
    await choose(page, 'Order', 'Salvage a battlefield')
    await desk.clickHex('0703')
    await button(page, 'Give the order').click()
    await expect(panel.locator('header')).toContainText('to salvage at 0703')
    await desk.dragOver('0902', '0904')
    await expect(panel.locator('header')).toContainText('bound for Drezen')
  })

  await test.step('the forecast comes before anything is committed', async () => {
    await desk.dragOver('0302', '0306')
    for (const line of [
      '22:00 arrival',
      'Talen is 0.3 over capacity.',
      'Talen: fatigued at 0305, 16 Arodus, 18:00.',
      'Talen: exhausted at 0306, 16 Arodus, 22:00.',
      'Rations: 0 on the way and 4 for a rest at the end; 3 held.',
      'BR 1–8',
    ]) {
      await expect(panel).toContainText(line)
    }
    await button(page, 'Timeline').click()
    await shoot(desk, 'orders-morning')
    await button(page, 'Chronicle').click()
  })

  await test.step('time stops at the third hex, with the squads where they should be', async () => {
    await button(page, 'Type my dice').click()
    await button(page, /^March/).click()
    for (const face of [4, 11, 17, 1, 5]) await desk.typeDie(face)
    await expect(clockOf(page)).toContainText('18:00')
    await expect(panel.locator('header')).toContainText('0305')
    await expect(button(page, /^Scouts/)).toContainText('0505 · holding')
    await expect(button(page, /^Escort/)).toContainText('Drezen (0904) · holding')
    await expect(page.getByRole('list', { name: 'Chronicle' })).toContainText('Event die 11')
    await shoot(desk, 'orders-evening')
  })

  await test.step('the salvagers’ takings go to the treasury', async () => {
    await enter(panel, 'Takings', 150)
    await button(page, 'All read').click()
    await expect(page.getByRole('region', { name: 'Reports' })).toBeHidden()
    expect((await desk.call('group.list'))[0].treasury).toBe(150)
  })

  await test.step('the event is rerolled, vetoed, brought back, replaced and accepted', async () => {
    await expect(panel).toContainText(/Dretches\s*Party · BR 5/)
    await button(page, 'Reroll').click()
    for (const face of [1, 2]) await desk.typeDie(face)
    await expect(panel).toContainText(/Dretches\s*Party · BR 2/)
    await button(page, 'Dismiss').click()
    await expect(button(page, /^March/)).toBeEnabled()
    await button(page, 'Undo').click()
    await button(page, 'Replace').click()
    await button(popover(page), 'Cultists').click()
    await desk.typeDie(7)
    await button(page, 'Accept').click()
    await expect(panel).toContainText(/Cultists\s*Party · paid 0 of 7/)
    await expect(panel).toContainText('Route: 0306', { ignoreCase: true })
    await expect(button(page, /^March/)).toBeDisabled()
  })
})

test('a party and five squads move for a day in seven gestures', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ map, zone }) => {
    for (const col of [4, 5, 6, 7, 8]) await raise(desk, map, `Squad ${col}`, col)
    await desk.call('zone.edit', { id: zone, changes: { safe: true } })
  })
  for (const col of ['05', '06', '07', '08', '09', '03']) {
    await desk.dragOver(`${col}02`, `${col}06`)
    await expect(page.locator('aside')).toContainText(`Route: ${col}06`, { ignoreCase: true })
  }
  await button(page, /^March/).click()
  await expect(clockOf(page)).toContainText('22:00')
  expect((await desk.call('group.list')).map(({ hex }) => hex.row)).toEqual(Array(6).fill(5))
})

test('waypoints, camps, a deadline and an enemy on the road', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ map, zone }) => {
    await desk.call('zone.edit', { id: zone, changes: { safe: true } })
    await desk.call('group.supply', { id: 'party', store: 'rations', by: 20 })
    await desk.call('map.paint', {
      mapId: map,
      brush: { layer: 'terrain', id: 'water' },
      hexes: [south(6)],
    })
    await raise(desk, map, 'Horde', 6, { kind: 'enemy', strength: 9 })
  })
  const panel = page.locator('aside')
  await button(page, 'Show the whole map').click()
  await desk.clickHex('0308')
  await expect(panel).toContainText('There is no way to hex 0308. Paint passable ground')

  await desk.clickHex('0304')
  await page.keyboard.down('Shift')
  await desk.clickHex('0702')
  await page.keyboard.up('Shift')
  await button(page, /^With camps/).click()
  await expect(panel).toContainText('Camp at 0304, 16 Arodus, 14:00.')
  await expect(panel).toContainText('22:00 arrival, 17 Arodus')
  await shoot(desk, 'camps')

  await button(page, 'Timeline').click()
  await button(page, 'Deadlines').click()
  await enter(popover(page), 'New deadline or countdown', 'The rite')
  await fill(group(page, 'Next segment'), { Hour: 9 })
  await expect(popover(page)).toContainText('17 Arodus, 09:00')
  await page.keyboard.press('Escape')
  await button(page, /^March/).click()
  await expect(page.getByText('17 Arodus, 09:00. The rite: the time has come.')).toBeVisible()
  await button(page, /^March/).click()
  await expect(clockOf(page)).toContainText('17 Arodus 4713 · 22:00')
  await page.getByRole('link', { name: /Horde\s*Party · BR 9/ }).click()
  await page.getByLabel('The enemy is routed').check()
  await button(page, 'Close the encounter').click()
  await expect(button(page, /^Horde/)).toContainText('not on a map')
})
