import { partyEventKey, south } from '../../support/week'
import { button, choose, expect, fill, group, test } from '../support/desk'
import { ambush, clockOf, openWeek } from '../support/scenes'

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

test('a long rest says what is missing, what may fail and how it went', async ({ desk }) => {
  const { page } = await openWeek(desk)
  await desk.show('Camp')
  const long = page.getByRole('form', { name: 'Long rest' })
  await choose(group(long, 'Veil'), 'Eats', 'Forages')
  await expect(group(long, 'Veil')).toContainText('There is no ration to fall back on')

  await choose(group(long, 'Osk'), 'Does', 'Learns')
  await choose(group(long, 'Irma'), 'Does', 'Crafts')
  await expect(long).toContainText(/Irma · Materials\. Nothing is chosen.*Osk · Skill\. Nothing/s)
  await expect(button(long, 'Take a long rest')).toBeDisabled()

  for (const part of ['Iron 4', 'Full plate 4']) await button(long, part).click()
  await expect(long.getByLabel('Type', { exact: true }).locator(':checked')).toHaveText(
    'Heavy armour',
  )
  await fill(long, { Name: 'Plate' })
  await choose(group(long, 'Osk'), 'Does', 'Hunts')
  await fill(group(long, 'Osk'), { Difficulty: 99 })
  await fill(group(long, 'Veil'), { Difficulty: 99 })
  await expect(group(long, 'Veil')).toContainText('0% to find food')
  await button(long, 'Take a long rest').click()
  await expect(
    page.getByText(/the rest is over.*Veil: .*Irma: makes “Plate”.*Osk: the hunt brings nothing/),
  ).toBeVisible()
})
