import { button, choose, expect, fill, group, test } from '../support/desk'
import { ambush, openHero, openWeek } from '../support/scenes'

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
