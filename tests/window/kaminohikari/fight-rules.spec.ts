import { setUpDojo } from '../../support/dojo'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { reload, shoot } from '../support/scenes'

test('a style is kept, a combination is joined, a wound asks what it does, and a swing is spoilt', async ({
  desk,
}) => {
  const page = await desk.start()
  await choose(page, 'Game', 'Kaminohikari')
  await enter(page, 'Campaign name', 'Lanterns')
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  const ids = await setUpDojo((name, input) => desk.call(name, input))
  for (const [id, name, nature] of [
    [ids.sayo, 'Tide', 'water'],
    [ids.sayo, 'Blaze', 'fire'],
    [ids.gen, 'Bough', 'wood'],
  ])
    await desk.call('character.addPart', { id, part: { kind: 'style', name, nature } })
  await desk.call('clash.next', { fightId: ids.fightId })
  await desk.call('clash.adjust', { id: ids.Ronin, changes: { pointsLeft: 1 } })
  const swing = { kind: 'attack', weaponId: ids.club, targetId: ids.Sayo }
  await desk.call('clash.act', { id: ids.Ronin, action: swing })
  await reload(desk)
  await desk.show('Fight')
  const [roster, panel] = [page.getByRole('region', { name: 'Who fights' }), page.locator('aside')]
  const log = page.getByRole('list', { name: 'Log of the fight' })
  const select = (name) => group(roster, name).getByRole('button').first().click()

  await select('Sayo')
  await choose(panel, 'Style', 'Blaze')
  await select('Ronin')
  const card = panel.getByRole('region', { name: 'Carried action' })
  await expect(card).toContainText('an attack → Sayo: 3 points to go')
  await expect(card).toContainText('Sayo: pool 7')

  await select('Sayo')
  await button(roster, 'Target: Ronin').click()
  await panel.getByText('Skill and elements').click()
  await panel.getByLabel('Combined with Wood').check()
  await expect(panel).toContainText('pool 6, above 5')
  await choose(panel, 'Aim', 'right arm, 2')
  await panel.getByText('Overrule').click()
  await choose(panel, 'The hit', 'Hits')
  await fill(panel, { Damage: 7 })
  await button(panel, 'Attack, 3').click()
  await expect(log).toContainText('in combination with Gen')
  await expect(group(roster, 'Gen')).toContainText('3/6')

  await shoot(desk, 'kaminohikari-consequence')
  await button(group(panel, 'Consequence: Ronin'), 'Drops: Club').click()
  await select('Ronin')
  await expect(card).toContainText('“Club” is not in hand')
  await expect(button(card, 'Go on with it')).toBeHidden()
  await button(card, 'Break off').click()

  await button(panel, 'Wounds').click()
  await button(panel, 'Bleed for this round').click()
  await expect(button(panel, 'Bleed for this round')).toBeDisabled()
  await expect(roster.getByLabel('Ronin: bleeding, 1d4')).toBeChecked()
})
