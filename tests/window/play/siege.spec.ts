import { button, choose, enter, expect, fill, test } from '../support/desk'
import { clockOf, openWeek, popover, shoot } from '../support/scenes'

const KEEP = { col: 7, row: 3 }

async function setScene(desk, mapId) {
  async function raise(name, hex, fields) {
    const { id } = await desk.call('group.create', { name, rollsEvents: false, ...fields })
    await desk.call('group.place', { id, mapId, hex })
  }
  await desk.call('place.create', { mapId, hex: KEEP, name: 'Drezen', glyph: 'fort' })
  await desk.call('group.supply', { id: 'party', store: 'rations', by: 200 })
  await raise('Guard', KEEP, { headcount: 40, strength: 5 })
  await raise('Knights', { col: 5, row: 3 }, { headcount: 30, strength: 9, rations: 900 })
  await raise('Horde', { col: 9, row: 3 }, { kind: 'enemy', headcount: 200, strength: 9 })
}

test('a siege of ten days, and its relief', async ({ desk }) => {
  const { page, map } = await openWeek(desk, ({ map }) => setScene(desk, map))
  const card = page.getByRole('region', { name: 'Holding: Drezen' })
  const siege = page.getByRole('region', { name: 'Siege of Drezen' })
  const held = async () => (await desk.call('player.map', { id: map })).places[0].held
  async function wait(hours) {
    await clockOf(page).click()
    await enter(popover(page), 'Hours', hours)
  }

  await test.step('a place becomes a holding, and the horde is sent against it', async () => {
    await button(page, 'Show the whole map').click()
    await button(page, /^Hexes and places/).click()
    await desk.clickHex('0804')
    await button(page, 'ours').click()
    await fill(card, { 'Walls, + to strength': 5, 'Rations in store': 480, 'Coins a week': 100 })
    await expect(card).toContainText('Stores for 12 days')
    await button(card, 'Besiege…').click()
    await expect(popover(page)).toContainText('Assault, 9 against 10: the attackers win 40%')
    await shoot(desk, 'siege-order')
    await button(popover(page), 'Besiege').click()
    await expect(card).toContainText('On its way to besiege')
    await button(page, /^Route/).click()
  })

  await test.step('the clock stops as the siege begins, and the players are told', async () => {
    await wait(24)
    await expect(siege).toContainText('Besieged, day 1')
    expect(await held()).toEqual({ owner: 'ours', besieged: false })
    await button(siege, 'Tell them').click()
    await expect.poll(held).toEqual({ owner: 'ours', besieged: true })
  })

  await test.step('ten days pass with no stop, and three assaults', async () => {
    await button(page, 'Type my dice').click()
    await wait(9 * 24 + 1)
    for (const face of [15, 3, 14]) await desk.typeDie(face)
    await page.keyboard.press('Escape')
    await expect(siege).toContainText('Besieged, day 10')
    await expect(siege).toContainText('Stores for 4 days')
    await expect(siege).toContainText('Horde · 127 · strength 6')
    expect((await desk.call('group.list'))[0].treasury).toBe(0)
    await shoot(desk, 'siege-tenth-day')
  })

  await test.step('the knights come, and drive the horde off', async () => {
    await button(siege, 'Send relief…').click()
    await choose(popover(page), 'Who goes', 'Knights · 30 · strength 9')
    await expect(popover(page)).toContainText('Arrives')
    await button(popover(page), 'Send').click()
    await wait(24)
    await desk.typeDie(16)
    await expect(siege).toBeHidden()
    await expect(page.getByRole('region', { name: 'Reports' })).toContainText('the siege is lifted')
    const [{ garrison }] = await desk.call('holding.list')
    expect(garrison.map(({ name }) => name)).toEqual(['Guard', 'Knights'])
    expect((await desk.call('group.list'))[0].treasury).toBe(100)
  })
})
