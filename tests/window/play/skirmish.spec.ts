import { HOUR } from '@rules/calendar/time'
import { south } from '../../support/week'
import { button, expect, test } from '../support/desk'
import { openWeek, popover, shoot } from '../support/scenes'

test('a squad’s fight that asks takes two clicks on the map', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ map: mapId }) => {
    const raise = async (hex, fields) => {
      const usual = { headcount: 60, rations: 600, rollsEvents: false }
      const { id } = await desk.call('group.create', { ...usual, ...fields })
      await desk.call('group.place', { id, mapId, hex })
      return id
    }
    await raise(south(4), { name: 'Horde', kind: 'enemy', strength: 9 })
    const groupId = await raise(south(3), { name: 'Lancers', strength: 6 })
    await desk.call('travel.order', { groupId, to: south(6) })
    await desk.call('clock.advance', { minutes: 12 * HOUR })
  })
  const fight = page.locator('aside').getByRole('group', { name: 'Skirmish' })
  const reports = page.locator('aside').getByRole('region', { name: 'Reports' })

  await test.step('the odds and the losses come first', async () => {
    await expect(fight).toContainText('Strength 6 against BR 9: 40% to win')
    await expect(fight.getByRole('row', { name: /^victory/ })).toHaveText(/40%\s*5\s*6\s*6/)
    await expect(fight.getByRole('row', { name: /^defeat, falls back/ })).toHaveText(
      /60%\s*14\s*5\s*2/,
    )
    await shoot(desk, 'skirmish')
  })

  await test.step('a typed die, and the report is overruled', async () => {
    await fight.getByLabel('The face of the d20').fill('3')
    await button(fight, 'Roll').click()
    await expect(reports).toContainText('3 + 6 = 9 against 19: defeat')
    await expect(reports).toContainText('14 lost, 46 left')
    await button(reports, 'Overrule').click()
    await button(fight, 'Decide…').click()
    await popover(page).getByLabel('Losses', { exact: true }).fill('1')
    await button(popover(page), 'So be it').click()
    await expect(reports).toContainText('1 lost, 59 left')
    await button(reports, 'Overrule').click()
  })

  await test.step('one click rolls it, and one more tells the players', async () => {
    await button(fight, 'Roll').click()
    await button(reports, 'Tell the players').click()
    await expect(fight).toBeHidden()
    await expect(reports).toBeHidden()
    const { text } = await desk.call('post.draft', { dialect: 'text' })
    expect(text.match(/Lancers: a skirmish/g)).toHaveLength(1)
  })
})
