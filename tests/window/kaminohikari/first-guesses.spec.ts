import { setUpDojo } from '../../support/dojo'
import { button, choose, enter, expect, group, test } from '../support/desk'
import { reload, shoot } from '../support/scenes'

test('a sheet guesses from names, and a fight says what a roll lacks and what it can gain', async ({
  desk,
}) => {
  const page = await desk.start()
  await choose(page, 'Game', 'Kaminohikari')
  await enter(page, 'Campaign name', 'Lanterns')
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  const ids = await setUpDojo((name, input) => desk.call(name, input))
  const [{ fightId }, id] = [ids, ids.Gen]
  await desk.call('character.addPart', { id: ids.sayo, part: { kind: 'style', name: 'Bough' } })
  await desk.call('clash.next', { fightId })
  await desk.call('clash.setStance', { id, stance: 'concentration' })
  await desk.call('clash.next', { fightId })
  await desk.call('clash.setStance', { id, stance: 'basic' })
  await reload(desk)

  await desk.show('Heroes')
  await page.getByRole('link', { name: 'Gen' }).first().click()
  await enter(page, 'New weapon', 'Longbow')
  await enter(page, 'New style', 'Fire magic')
  await expect(group(page, 'Longbow')).toContainText('bow · Earth')
  await expect(group(page, 'Fire magic')).toContainText('magic · Fire')

  const [roster, panel] = [page.getByRole('region', { name: 'Who fights' }), page.locator('aside')]
  const select = (name) => group(roster, name).getByRole('button').first().click()
  await desk.show('Fight')
  await select('Gen')
  await button(roster, 'Target: Ronin').click()
  await expect(panel).toContainText('No skill goes with this attack')
  await choose(panel, 'Weapon', 'Unarmed')
  await expect(panel).toContainText('No skill goes with bare hands')

  await button(panel, 'Arts').click()
  await choose(panel, 'Combined with', 'Sayo')
  await expect(panel).toContainText('Gen: pool 4, above 5')
  await panel.getByLabel('on the next roll to recover').check()
  await shoot(desk, 'kaminohikari-combined-art')
  await button(panel, 'Use').click()
  await expect(group(roster, 'Sayo')).toContainText('3/6')

  await desk.show('Heroes')
  await page.getByRole('link', { name: 'Gen' }).first().click()
  await enter(page, 'New skill', 'Bows')
  await button(page, 'Edit Longbow').click()
  await expect(page.getByRole('dialog').locator('option:checked').nth(2)).toHaveText(
    'Bows, by its name',
  )
})

test('a hero who is hurt while dying can be declared dead on the sheet', async ({ desk }) => {
  const page = await desk.start()
  await choose(page, 'Game', 'Kaminohikari')
  await enter(page, 'Campaign name', 'Lanterns')
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  const { id } = await desk.call('character.create', { name: 'Gen' })
  for (const damage of [19, 1]) await desk.call('wound.hit', { id, damage })
  await reload(desk)
  await desk.show('Heroes')
  await expect(page.getByText('mortally hurt')).toBeVisible()
  await page.getByRole('link', { name: 'Gen' }).first().click()
  await button(page, 'Dead: retire the hero').click()
  await expect(page.getByLabel('Status').locator('option:checked')).toHaveText('Retired')
})
