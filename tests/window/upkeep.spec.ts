import { partyEventKey, south } from '../support/week'
import { button, choose, enter, expect, fill, group, test } from './support/desk'
import { ambush, clockOf, openHero, openWeek, popover } from './support/scenes'

const rowOf = (page, name) => page.getByRole('row', { name })

async function typeRoll(desk, name, face) {
  await button(rowOf(desk.page, name), 'Type the die').click()
  await desk.typeDie(face)
}

async function spend(page, name, means) {
  await button(rowOf(page, name), 'Spell or item').click()
  await button(popover(page), means).click()
}

test('an auto-battle lasts for days, through a restart and a correction', async ({ desk }) => {
  let { page } = await openWeek(desk, (week) => ambush(desk, week))
  const paid = (units) =>
    expect(page.getByRole('status').first()).toHaveText(`Paid ${units} of 7 BR`)
  await desk.show('Encounters')
  await expect(
    page.getByText('a roll is against 7, a failure costs 7 HP, a unit costs 14 HP'),
  ).toBeVisible()
  await expect(rowOf(page, 'Irma')).toContainText('95%')

  await fill(page, { 'Link to the post, for the next offer': 'https://forum.example/post/1' })
  await spend(page, 'Talen', /^Fireball.*\+2\.5/)
  await paid(2.5)
  await typeRoll(desk, 'Irma', 9)
  await paid(3.5)
  await typeRoll(desk, 'Irma', 1)
  await expect(rowOf(page, 'Irma')).toContainText(/fatigued.*58\/65/s)

  await desk.quit()
  page = await desk.start()
  await paid(3.5)
  await expect(button(page, 'Open the post')).toHaveAttribute(
    'title',
    'https://forum.example/post/1',
  )
  await button(rowOf(page, 'Veil'), '−14 HP').click()
  await expect(rowOf(page, 'Veil')).toContainText('31/45')
  await button(page, 'Copy a reminder').click()
  await expect
    .poll(() => desk.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('Paid 4.5 of 7 BR. Waiting for Osk.')

  await test.step('one line is corrected and put back, and nothing is charged twice', async () => {
    for (const [face, units, hp] of [
      [1, 3.5, 51],
      [9, 4.5, 58],
    ]) {
      await button(page, 'Edit line 2').click()
      await enter(popover(page), 'Face of the d20', face)
      await paid(units)
      await expect(rowOf(page, 'Irma')).toContainText(`${hp}/65`)
    }
  })

  await page.getByLabel('The next offer is conditional').check()
  await spend(page, 'Osk', /^Potion/)
  await expect(page.getByRole('region', { name: /^Conditional offers/ })).toContainText('Potion')
  await paid(4.5)
  await button(page, 'Accept').click()
  await paid(6)
  await expect(button(rowOf(page, 'Veil'), '−14 HP')).toBeEnabled()
  await button(rowOf(page, 'Osk'), /^Mythic/).click()
  await paid(7)
  await button(page, 'Close the encounter').click()

  await expect(clockOf(page)).toContainText('18:00')
  await desk.show('Heroes')
  await expect(page.getByRole('region', { name: 'Osk' })).toContainText(/Mythic charges\s*0\/1/)
  await expect(page.getByRole('region', { name: 'Osk' })).not.toContainText('Potion')
  await expect(page.getByRole('region', { name: 'Talen' })).toContainText(/Level 5 spells\s*0\/1/)
})

test('camp with three rations for four', async ({ desk }) => {
  const { page } = await openWeek(desk, async (week) => {
    await desk.call('encounter.close', { id: await ambush(desk, week), outcome: 'won' })
    await desk.call('travel.march', {}, { dice: { [partyEventKey(week.map, south(4))]: [1] } })
    await desk.call('hero.setFatigue', { id: week.irma, level: 'fatigued' })
    for (const [id, by] of [
      [week.irma, -15],
      [week.talen, -9],
      [week.osk, -4],
    ])
      await desk.call('hero.changeHp', { id, by })
    await desk.call('hero.spend', { id: week.talen, pool: 'casts/5' })
    await desk.call('hero.spend', { id: week.talen, pool: 'mythic' })
    await desk.call('group.supply', { id: 'party', store: 'mixture', by: 300 })
  })
  await button(page, 'Rest').click()
  const [normal, long] = ['Normal rest', 'Long rest'].map((name) =>
    page.getByRole('form', { name }),
  )
  await expect(normal).toContainText('There is no food for 1 hero. Choose who goes without.')
  await expect(button(normal, 'Rest')).toBeDisabled()

  await choose(group(long, 'Veil'), 'Eats', 'Forages')
  await expect(long).toContainText('75% to find food')
  await expect(long).toContainText(/Rations: 3 → 0.*Mixture, g: 300 → 200/s)
  await expect(group(long, 'Talen')).toContainText('exhausted → fresh')

  await choose(group(normal, 'Osk'), 'Eats', 'Goes without')
  await expect(group(normal, 'Irma')).toContainText(/50 → 65.*fatigued → fresh/s)
  await expect(group(normal, 'Talen')).toContainText(
    /31 → 40.*exhausted → fatigued.*Level 5 spells\s*0 → 1\/1.*Mythic charges\s*0\/1/s,
  )
  await expect(group(normal, 'Osk')).toContainText('Without food the rest brings nothing.')
  await button(normal, 'Rest').click()

  await expect(clockOf(page)).toContainText('17 Arodus 4713 · 06:00')
  await expect(normal).toContainText('should not rest after every fight')
  await desk.show('Map')
  await expect(group(page, 'Irma')).toContainText(/65\/65 HP\s*0 of 20 h/)
  await expect(group(page, 'Talen')).toContainText(/fatigued\s*40\/40/)
  await expect(group(page, 'Osk')).toContainText(/46\/50 HP\s*16 of 20 h/)
})

test('a sword is forged, improved and enchanted while a lesson runs', async ({ desk }) => {
  const { page } = await openWeek(desk)
  await desk.show('Workshop')
  await button(page, 'Materials and forms').click()
  await fill(page, { 'New material': 'Moon silver' })
  await page.getByLabel('New material').press('Enter')

  await button(page, 'Craft').click()
  await expect(button(page, 'Moon silver 4')).toBeVisible()
  for (const part of ['Steel 6', 'Wood 2', 'Weapon 2']) await button(page, part).click()
  await expect(page.getByRole('radiogroup')).toContainText(
    /Adequate\s*95%\s*against 20\s*Fine\s*45%\s*against 30\s*Masterpiece\s*0%/,
  )
  await page.getByRole('radio', { name: 'Fine' }).check()
  await fill(page, { Name: 'Sword', 'Damage dice': '1к8', Durability: 10, Mass: 3 })
  await button(page, 'Type the die').click()
  await desk.typeDie(15)

  const bench = page.getByRole('region', { name: 'The item' })
  await expect(bench).toContainText(
    /15 \+ 18 = 33 against 30, success.*Sword \(level 33\).*3 points to spend/s,
  )
  for (const step of ['d8 → d10', 'd10 → d12', 'Add a d4']) await button(bench, step).click()
  await expect(bench).toContainText('Sword (level 33) / Weapon / 1d12+1d4 / 10 / 3')
  await expect(bench).not.toContainText('to spend')

  await button(page, 'Enchant').click()
  await choose(page, 'Who works', 'Talen')
  await choose(page, 'The item', 'Sword (Irma)')
  await choose(page, 'Spell', 'Flame, level 4')
  await button(page, 'Fire magic 14').click()
  await expect(page.getByText('Difficulty 8')).toBeVisible()
  await button(page, 'Roll and enchant').click()
  await expect(page.getByText(/Sword \(level 34\)/)).toBeVisible()
  await expect(page.getByText('Difficulty 42')).toBeVisible()

  await button(page, 'Learn').click()
  await fill(page, { Name: 'Spark' })
  await button(page, 'Begin the lesson').click()
  await button(page, 'Wait for it').click()
  await expect(clockOf(page)).toContainText('17 Arodus 4713 · 06:00')
  await openHero(desk, 'Talen', 'Sheet')
  await expect(group(page, 'Fire magic')).toContainText('Spark')
  await openHero(desk, 'Irma', 'Gear')
  await expect(page.getByText(/Mass 23 \/ 26/)).toBeVisible()
})

test('experience is awarded, priced with warnings, and accounted for', async ({ desk }) => {
  const { page } = await openWeek(desk, async (week) => {
    await desk.call('encounter.close', { id: await ambush(desk, week), outcome: 'won' })
  })
  await desk.show('Heroes')
  await page.getByRole('link', { name: 'Award experience' }).click()
  await fill(page, { Experience: 60, Reason: 'The ruin' })
  await page.getByRole('checkbox', { name: 'Fight' }).check()
  await button(page, 'Award').click()
  await expect(page.getByText('Every won fight has been rewarded.')).toBeVisible()

  const shop = page.getByRole('form', { name: 'Spend experience' })
  await openHero(desk, 'Irma', 'Experience')
  await fill(shop, { 'To level': 20 })
  await expect(shop).toContainText(/Price\s*37\s*Free afterwards\s*23.*a new feature: 4 in all/s)
  await button(shop, 'Buy').click()

  await openHero(desk, 'Talen', 'Experience')
  await fill(shop, { 'To level': 16 })
  await expect(shop).toContainText(/Price\s*29.*Spent afterwards\s*449\s*Hero’s level\s*4/s)
  await button(shop, 'Buy').click()
  await choose(shop, 'Raise', '“Fireball” (5)')
  await expect(shop).toContainText(/Price\s*3.*4 → 5.*At level 6 this spell will have no casts/s)
  await button(shop, 'Buy').click()
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText(
    /level 5\s*480\s*452\s*28.*Fireball 5 → 6.*Fire magic 14 → 16.*The ruin.*As typed in/s,
  )

  await page.getByRole('link', { name: 'Change the rule' }).first().click()
  await choose(page, 'At least one cast of each level', 'Yes')
  await openHero(desk, 'Talen', 'Sheet')
  await expect(group(page, 'Level 6 spells')).toContainText('1/1')
})
