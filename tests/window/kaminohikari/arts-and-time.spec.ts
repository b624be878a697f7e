import { setUpDojo } from '../../support/dojo'
import { button, choose, enter, expect, group, test } from '../support/desk'
import { popover, reload, shoot } from '../support/scenes'

test('a technique is described at first use, a bleed stops the clock, and an ofuda is made', async ({
  desk,
}) => {
  const page = await desk.start()
  await choose(page, 'Game', 'Kaminohikari')
  await enter(page, 'Campaign name', 'Lanterns')
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  const { id: mapId } = await desk.call('map.create', { name: 'Road', cols: 3, rows: 3 })
  await desk.call('group.place', { id: 'party', mapId, hex: { col: 0, row: 0 } })
  const { sayo: id, fightId } = await setUpDojo((name, input) => desk.call(name, input))
  const techniques = [{ name: 'Wave', upgrades: 1 }]
  await desk.call('character.addPart', {
    id,
    part: { kind: 'style', name: 'Tide', nature: 'water', level: 2, techniques },
  })
  await desk.call('clash.next', { fightId })
  await reload(desk)

  await desk.show('Fight')
  const panel = page.locator('aside')
  await group(page.getByRole('region', { name: 'Who fights' }), 'Sayo')
    .getByRole('button')
    .first()
    .click()
  await panel.getByText('Arts', { exact: true }).click()
  await expect(panel).toContainText('Sayo: pool 6, above 7')
  await panel.getByLabel('Deals damage').click()
  await expect(panel).toContainText('a hit will do nothing')
  await choose(panel, 'Roll', 'No roll')
  await button(panel, 'A condition that it lays').click()
  await expect(panel).toContainText('Lays: Dazed')
  await shoot(desk, 'kaminohikari-art')
  await button(panel, 'Use').click()
  await expect(page.getByRole('list', { name: 'Log of the fight' })).toContainText('Ronin: Dazed')
  await group(page.getByRole('region', { name: 'Who fights' }), 'Ronin')
    .getByRole('button')
    .first()
    .click()
  await panel.getByText('Wounds', { exact: true }).click()
  // A condition's text begins on a line of its own.
  await expect.poll(() => group(panel, 'Dazed').innerText()).toMatch(/^Dazed( · .+)?\n\S/)

  await desk.call('wound.hit', { id, damage: 6, bleeds: true })
  await desk.call('encounter.close', { id: fightId, outcome: 'won' })
  await reload(desk)
  await desk.show('Heroes')
  await page.getByRole('link', { name: /Sayo/ }).first().click()
  await enter(page, 'New ofuda', 'Seal')
  await button(page, 'Make: Seal').click()
  await choose(popover(page), 'Roll', 'No roll')
  await button(popover(page), 'Begin').click()

  await desk.show('Map')
  async function wait() {
    await button(page, /^Game time/).click()
    await button(popover(page), 'Until something happens').click()
  }
  await wait()
  await expect(page.getByText('Sayo is bleeding. Bandage it')).toBeVisible()
  await button(page, 'Bandage: Sayo').click()
  await wait()
  await button(group(page, 'Making: Seal'), 'Finish').click()
  await button(popover(page), 'Finish').click()
  await expect(page.getByText('Sayo, making “Seal”: 1 made.').first()).toBeVisible()
})
