import { button, choose, expect, fill, group, test } from '../support/desk'
import { clockOf, openHero, openWeek } from '../support/scenes'

test('a sword is forged, improved and enchanted while a lesson runs', async ({ desk }) => {
  const { page } = await openWeek(desk, () =>
    desk.call('campaign.setRules', { changes: { dailyLife: false } }),
  )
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
  await fill(page, { Name: 'Spark', Level: 9 })
  await expect(page.getByText('At level 9 this spell will have no casts.')).toBeVisible()
  await button(page, 'Begin the lesson').click()
  await button(page, 'Wait for it').click()
  await expect(page.getByText('Talen: learns “Spark”, level 9.')).toBeVisible()
  await expect(clockOf(page)).toContainText('17 Arodus 4713 · 06:00')
  await openHero(desk, 'Talen', 'Sheet')
  await expect(group(page, 'Fire magic')).toContainText('Spark')
  await openHero(desk, 'Irma', 'Gear')
  await expect(page.getByText(/Mass 23 \/ 26/)).toBeVisible()
})
