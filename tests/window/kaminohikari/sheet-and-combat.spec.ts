import { scoring, setUpDojo } from '../../support/dojo'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { popover, reload, shoot } from '../support/scenes'

async function found(desk) {
  const page = await desk.start()
  await choose(page, 'Game', 'Kaminohikari')
  await enter(page, 'Campaign name', 'Lanterns')
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()
  return page
}

test('a sheet is typed in, and rolled from with a line of the forum', async ({ desk }) => {
  const page = await found(desk)
  await expect(page.getByRole('navigation')).not.toContainText(/Camp|Workshop/)
  await desk.show('Heroes')
  await enter(page, 'New hero', 'Sayo')
  await fill(page, { Reflexes: 5, Intellect: 4, Agility: 4, Perception: 4 })
  await expect(button(page, 'Edit Speed')).toContainText('8')
  await enter(page, 'New skill', 'Climbing 2')
  await button(page, 'Hurt').click()
  await enter(popover(page), 'Damage', 7)
  await expect(page.getByRole('region', { name: 'Wounds' })).toContainText('ordinary wound')

  await button(page, 'Roll: Climbing').click()
  await expect(popover(page)).toContainText('pool 6, above 7, need 3, tens explode')
  await expect(popover(page).getByRole('listitem').first()).toContainText('32%')
  await button(popover(page), 'Type the die').click()
  await expect(page.getByText('Every 10 wants one more die')).toBeVisible()
  await desk.typeDie('10 1 7 2 9 3')
  await expect(page.getByText('A 10 wants one more die. Still to type: 1.')).toBeVisible()
  await page.getByLabel(/^Face of the/).press('Escape')
  await button(popover(page), 'Type the die').click()
  await page.getByLabel(/^Face of the/).fill('5D10E: *13 + 1 + 3 + 9 + 9 = 35')
  await expect(page.getByRole('alert')).toContainText('That line rolls 5d10')
  await desk.typeDie('Результат броска 6D10E: *18 + 1 + 7 + 2 + 9 + 3 = 40')
  await expect(popover(page).getByRole('status')).toContainText(
    '[10→8 1 7 2 9 3] > 7: 3 successes of 3 needed (2, wounds +1), success',
  )
  await expect(popover(page).getByRole('status')).toBeInViewport({ ratio: 0.99 })
  await shoot(desk, 'kaminohikari-roll')

  // Earlier tries count once a retry is rolled, and for this task alone.
  const tries = popover(page).getByLabel('Earlier tries')
  const retry = () => button(popover(page), 'Try again, one harder').click()
  await page.keyboard.press('Escape')
  await button(page, 'Type my dice').click()
  await button(page, 'Roll: Climbing').click()
  await button(popover(page), 'Roll').click()
  await desk.typeDie('1 1 1 1 1 2')
  await retry()
  await page.getByLabel(/^Face of the/).press('Escape')
  await expect(tries).toHaveValue('0')
  await retry()
  await desk.typeDie('1 1 1 1 1 2')
  await expect(tries).toHaveValue('1')
  await choose(popover(page), 'Skill', 'None')
  await expect(tries).toHaveValue('0')
})

test('three rounds: a stance, a raise, an action carried over, a head hit, blood and a counter', async ({
  desk,
}) => {
  const page = await found(desk)
  await setUpDojo((name, input) => desk.call(name, input))
  await reload(desk)
  await desk.show('Fight')
  const [roster, panel] = [page.getByRole('region', { name: 'Who fights' }), page.locator('aside')]
  const log = page.getByRole('list', { name: 'Log of the fight' })
  const select = (name) => group(roster, name).getByRole('button').first().click()
  const aim = (name) => button(roster, `Target: ${name}`).click()
  async function rolling(opener, ...throws) {
    await opener.click()
    for (const faces of throws) await desk.typeDie([faces].flat().join(' '))
  }
  await button(page, 'Type my dice').click()

  await test.step('round 1: the GM breaks a tie, and a second swing runs over', async () => {
    await rolling(button(page, 'Roll initiative'), scoring(3, 6), scoring(1, 6), scoring(3, 6))
    await select('Ronin')
    await button(panel, 'Goes first in the tie').click()
    await expect(roster.getByRole('group').first()).toContainText('Ronin')
    await select('Sayo')
    await choose(panel, 'Stance', 'Defensive')
    await expect(group(roster, 'Sayo')).toContainText('5/6')

    await select('Ronin')
    await aim('Sayo')
    await expect(panel).toContainText('Sayo: pool 10')
    await rolling(button(panel, 'Attack, 4'), scoring(2, 3), scoring(2, 10))
    await expect(group(roster, 'Sayo')).toContainText('may counterattack')
    await button(panel, 'Attack, 4').click()
    await expect(log).toContainText('Ronin: an attack runs into the next round, 2 points to go.')
  })

  await test.step('the miss is answered, with a raise, and lands on the head', async () => {
    await select('Sayo')
    await fill(panel, { 'More damage, a raise a die': 1 })
    await expect(panel).toContainText('Sayo, 1 raise: pool 6')
    await shoot(desk, 'kaminohikari-counter')
    await rolling(
      button(panel, 'Counterattack: Ronin'),
      [10, 8, 9, 8, 1, 1, 1],
      scoring(2, 7),
      93,
      [2, 2, 2, 2],
    )
    await expect(log).toContainText(
      'a hit; skull, damage 4d6 = (2 + 2 + 2 + 2) = 8: 2 ordinary wounds, bleeding.',
    )
    await rolling(roster.getByText('Ronin: bleeding, 1d4'), 3)
    await expect(roster.getByLabel('Ronin: bleeding, 1d4')).toBeChecked()
    await expect(group(roster, 'Ronin')).toContainText('ordinary wound × 5')
  })

  await test.step('round 2: the swing lands, weakened by the wounds', async () => {
    await button(page, 'Next round').click()
    await rolling(button(panel, 'Go on with it'), scoring(3, 3), scoring(0, 10))
    await expect(log).toContainText('3 − 5 → 0 successes against')
    await expect(group(roster, 'Ronin')).toContainText('4/6')
    await rolling(button(page, 'Next round'), 2)
    await expect(group(roster, 'Ronin')).toContainText('serious wound × 1')
  })

  await test.step('round 3: he falls, and his fate is the GM’s word', async () => {
    await expect(page.getByRole('status').first()).toHaveText('Round 3')
    await select('Sayo')
    await choose(panel, 'Stance', 'Attacking')
    await aim('Ronin')
    await choose(panel, 'Aim', 'head, 3')
    await rolling(button(panel, 'Attack, 3'), scoring(5, 9), scoring(4, 7), 10, [3, 3, 3])
    await expect(log).toContainText(
      'headshot, damage 3d6 = (3 + 3 + 3) = 9: 3 serious wounds, dying',
    )
    await button(panel, 'Wounds').click()
    await shoot(desk, 'kaminohikari-fall')
    await button(group(page, 'Fate: Ronin'), 'Surrendered').click()
    await expect(group(roster, 'Ronin')).toContainText('Surrendered')
  })
})
