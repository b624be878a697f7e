import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { openWeek, popover, shoot } from '../support/scenes'

test('a spell is said once on the sheet, and cast on the road', async ({ desk }) => {
  const { page } = await openWeek(desk, ({ irma }) =>
    desk.call('hero.changeHp', { id: irma, by: -20 }),
  )
  await desk.show('Heroes')
  await page.getByRole('link', { name: /Talen/ }).first().click()
  const actions = page.getByRole('region', { name: 'Attacks and actions' })
  await button(actions, 'How “Flame” works').click()
  await choose(popover(page), 'Does', 'Healing')
  await expect(popover(page).getByLabel('To the difficulty')).toBeHidden()
  // The click both leaves the dice and ticks the box, and neither change may undo the other.
  await popover(page).getByLabel('Dice', { exact: true }).fill('1d8+3')
  await popover(page).getByLabel('Leaves an effect').click()
  await choose(popover(page), 'Lasts', 'Hours')
  await expect(actions).toContainText('1d8+3 (healing), “Flame” for 1 h')
  await shoot(desk, 'action-how')
  await page.keyboard.press('Escape')

  await button(actions, 'Use “Flame”').click()
  await button(popover(page), 'Irma').click()
  await expect(group(popover(page), 'Irma')).toContainText('7.5 HP on average')
  await shoot(desk, 'action-use')
  await button(popover(page), 'Type the die').click()
  await desk.typeDie(4)
  await expect(page.getByText(/Irma: healed 7; HP 45 → 52/).first()).toBeVisible()
  await expect(button(actions, 'Use “Flame”')).toBeDisabled()
  await page.getByRole('link', { name: /Irma/ }).first().click()
  await expect(group(page, 'Effects')).toContainText('Flame')
})

test('an enchanted sword hits harder, and the last potion leaves it unaimed', async ({ desk }) => {
  const { page } = await openWeek(desk, async ({ osk, potion }) => {
    await desk.call('item.edit', { id: potion, changes: { dice: [4] } })
    await desk.call('item.add', { heroId: osk, name: 'Sword', type: 'weapon' })
    await desk.call('skill.add', { heroId: osk, name: 'Swords', level: 9 })
    const { id: fightId } = await desk.call('fight.start', { title: 'The ford' })
    const { id: foeId } = await desk.call('foe.create', { name: 'Ghoul' })
    await desk.call('combatant.add', { fightId, who: { foeId } })
  })
  await desk.show('Heroes')
  await page.getByRole('link', { name: /Osk/ }).first().click()
  await button(page, 'Gear').click()
  const sword = group(page, 'Sword')
  await button(sword, /^Sword/).click()
  await fill(sword, { 'Damage dice': '1d8+3' })
  await expect(button(sword, /^Sword/)).toContainText('1d8+3')
  await enter(sword, 'An enchantment it came with', 'Flame')
  await button(sword, /Flame/).first().click()
  await fill(popover(page), { 'More damage dice': '1d6' })
  await expect(button(sword, /^Sword/)).toContainText('+1d6 Damage')
  await shoot(desk, 'action-sword')
  await page.keyboard.press('Escape')
  await button(page, 'Sheet').click()
  await expect(page.getByRole('region', { name: 'Attacks and actions' })).toContainText(
    /Sword \(Flame\).*1d8\+3 \(physical\), \+1d6 Damage/,
  )

  await desk.show('Fight')
  const row = (name) => group(page.getByRole('region', { name: 'Who fights' }), name)
  const panel = page.locator('aside')
  await row('Osk').getByRole('button').first().click()
  await button(row('Ghoul'), 'Target: Ghoul').click()
  await expect(group(panel, 'Ghoul')).toContainText(/\+9 against 10.*\+1d6 Sword \(Flame\)/s)
  await expect(panel).toContainText('The strike takes it in hand')
  await shoot(desk, 'action-strike')

  await choose(panel, 'With', 'Potion (1 left)')
  await button(row('Ghoul'), 'Target: Ghoul').click()
  await button(row('Irma'), 'Target: Irma').click()
  await button(panel, 'Use').click()
  await expect(panel.getByRole('button', { name: 'Strike', exact: true }).last()).toBeDisabled()
})
