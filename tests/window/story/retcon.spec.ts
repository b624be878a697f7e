import { button, expect, test } from '../support/desk'
import { openPlayedWeek, openHero, popover, shoot } from '../support/scenes'

test('a step is put into the past: Talen had handed over the scrolls', async ({ desk }) => {
  const { page } = await openPlayedWeek(desk, async () => {
    const { text, entryIds } = await desk.call('post.draft', { dialect: 'bbcode' })
    await desk.call('post.publish', { text, entryIds })
  })
  const diceOf = async () =>
    (await desk.call('history.steps'))
      .flatMap(({ dice }) => dice)
      .filter(({ key }) => key !== 'damage')
  const dice = await diceOf()
  await desk.show('Chronicle')
  await button(page, 'History').click()
  await button(page, /16 Arodus, 06:00.*March/).click()
  await button(page, 'Do something before it').click()
  await expect(page.getByRole('status').first()).toContainText('The past, just before: March')

  await openHero(desk, 'Talen', 'Gear')
  await button(page, /^Scroll/).click()
  await button(page, 'Hand over: Scroll').click()
  await button(popover(page), 'Hand over').click()
  await shoot(desk, 'retcon-past')
  await button(page, 'See what would change').click()

  const preview = page.locator('aside')
  await expect(preview).toContainText(/Talen, Fatigue\s*fatigued → fresh/)
  await expect(preview).toContainText(/Talen, Load\s*12.3, overloaded → 12, within capacity/)
  await expect(preview).toContainText('6 + 2 = 8 against 10, a miss')
  await expect(preview).toContainText('These posts become wrong')
  await expect(button(preview, 'Change only the present')).toBeEnabled()
  await shoot(desk, 'retcon')
  await button(preview, 'Change the past').click()

  await expect(page.getByRole('region', { name: 'Draft the correction' })).toContainText(
    /Did not happen: .*Talen: fatigued.*Was: .*a hit.*Now: .*a miss/s,
  )
  await shoot(desk, 'retcon-correction')
  expect(await diceOf()).toEqual(dice)
  const heroes = () => desk.call('hero.list')
  expect(await heroes()).toMatchObject([
    { earnedXp: 510, items: [{ name: 'Scroll' }, { name: 'Sword', level: 33 }] },
    { fatigue: { level: 'fresh' } },
    {},
    {},
  ])
  await page.keyboard.press('Control+z')
  await expect(page.getByRole('region', { name: 'Draft the correction' })).toBeHidden()
  expect((await heroes())[1].fatigue.level).toBe('fatigued')
})

test('a past march is changed: they went by the river, and the GM decides about the fight', async ({
  desk,
}) => {
  const { page } = await openPlayedWeek(desk)
  await desk.show('Chronicle')
  await button(page, 'History').click()
  await button(page, /16 Arodus, 06:00.*March/).click()
  await button(page, 'Do it differently').click()
  await button(page, 'Show the whole map').click()
  await desk.clickHex('0303')
  await page.keyboard.down('Shift')
  for (const label of ['0403', '0404', '0405', '0306']) await desk.clickHex(label)
  await page.keyboard.up('Shift')
  await button(page, 'Type my dice').click()
  await button(page, /^March/).click()
  // The first hex and the last were rolled for on the old route.
  for (const face of [2, 3, 5]) await desk.typeDie(face)
  await expect(page.locator('aside header')).toContainText('0306')
  await button(page, 'See what would change').click()

  const preview = page.locator('aside')
  await expect(preview).toContainText('Cultists, at 0305, is on a route that is no longer taken.')
  await expect(button(preview, 'Change the past')).toBeDisabled()
  await button(preview, 'It stands where it was').click()
  await expect(button(preview, 'Drop it')).toHaveCount(1)
  await button(preview, 'Drop it').click()
  await button(preview, 'Change the past').click()
  await expect(preview).toContainText('Choose a step')
  expect(await desk.call('encounter.list', { which: 'closed' })).toMatchObject([
    {},
    { title: 'Cultists', outcome: 'won' },
  ])
})
