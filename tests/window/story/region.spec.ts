import { attributesOf } from '../../support/heroes'
import { button, expect, fill, group, test } from '../support/desk'
import { countingClicks, reload, shoot } from '../support/scenes'

test('from nothing to a stocked region, a rumour, a ride, and a site cleared in two visits', async ({
  desk,
}) => {
  const page = await desk.start()
  const making = await countingClicks(desk, () => fill(page, { 'Campaign name': 'Frontier' }))
  await button(page, 'Create').click()
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  const stocking = await countingClicks(desk, async () => {
    await fill(page, { 'Map name': 'Marches' })
    await button(page, 'Create the map').click()
    await desk.show('Atlas')
    await button(page, 'Show a draft').click()
    await button(page, 'Discard').click()
    await fill(page, { Seed: 'frontier' })
    await button(page, 'Draw the draft').click()
    await button(page, 'Add to the atlas').click()
    await expect(page.getByText(/^Added to the atlas/)).toBeVisible()
  })
  expect(making + 1 + stocking).toBeLessThan(20)

  const places = await desk.call('place.list')
  const sites = (await desk.call('room.sites')).filter(({ rooms }) => rooms > 2)
  const rumour = (await desk.call('rumour.list')).find(
    ({ placeId, targetId, afoot, reveals }) =>
      afoot && reveals && placeId && sites.some((site) => site.placeId === targetId),
  )
  const [home, goal] = [rumour.placeId, rumour.targetId].map((id) =>
    places.find((p) => p.id === id),
  )
  await desk.call('campaign.setRules', { changes: { eventFrom: 21, hexHours: 1, weather: false } })
  await desk.call('hero.create', { name: 'Irma', attributes: attributesOf(), mythicCharges: 2 })
  await desk.call('group.supply', { id: 'party', store: 'rations', by: 20 })
  await desk.call('group.place', { id: 'party', mapId: home.mapId, hex: home.hex })
  await reload(desk)

  const here = ({ name }) => page.getByRole('region', { name: `Here: ${name}` })
  await test.step('a rumour puts its place on the players’ map, and the party rides there', async () => {
    await desk.show('Map')
    await here(home).waitFor()
    await desk.settle()
    const more = button(here(home), /^Show more/).first()
    while (await more.isVisible()) await more.click()
    await button(group(here(home), rumour.name), 'Tell the players').click()
    const known = async () => (await desk.call('player.map', { id: goal.mapId })).places
    await expect.poll(known).toContainEqual(expect.objectContaining({ name: goal.name }))
    await desk.call('travel.order', { groupId: 'party', to: goal.hex })
    await reload(desk)
    await button(page, /^(March|Go on)/).click()
    await here(goal).waitFor()
  })

  const site = () => desk.call('room.list', { placeId: goal.id })
  const choose = ({ name }) => group(here(goal), 'Rooms').getByTitle(name, { exact: true }).click()
  const card = ({ name }) => here(goal).getByRole('article', { name })
  async function clear(room) {
    await button(card(room), /^Enter/).click()
    if (room.fightRating) {
      await card(room).getByRole('link', { name: 'To the fight' }).click()
      await button(page, 'Close the encounter').click()
    }
    if (room.trap) await button(card(room), 'Nobody is caught').click()
    await desk.settle()
    for (const name of ['They find it', 'Give the reward'])
      while (await button(card(room), name).first().isVisible()) {
        await button(card(room), name).first().click()
        await desk.settle()
      }
  }

  let hasRested = false
  for (let room; (room = (await site()).rooms.find((r) => r.reachable && !r.cleared));) {
    await choose(room)
    const { cleared } = await site()
    if (room.fightRating && cleared > 0 && !hasRested) {
      await button(card(room), /^Enter/).click()
      await card(room).getByRole('link', { name: 'To the fight' }).waitFor()
      await shoot(desk, 'site-at-the-table')
      await button(here(goal), 'Retreat').click()
      await button(page, 'Rest').click()
      await expect.poll(async () => (await desk.call('group.list'))[0].rations).toBeLessThan(20)
      expect(await site()).toMatchObject({ cleared, visitors: [{ roomId: null }] })
      hasRested = true
      await choose(room)
    }
    await clear(room)
  }

  const { rooms, cleared, ratingLeft } = await site()
  expect([hasRested, cleared, ratingLeft]).toEqual([true, rooms.length, 0])
  expect((await desk.call('group.list'))[0].treasury).toBeGreaterThan(0)
  await button(here(goal), 'Come out').click()
  await here(goal).getByRole('link', { name: goal.name }).first().click()
  await shoot(desk, 'site-in-the-atlas')
})
