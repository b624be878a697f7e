import { button, expect, fill, group, test } from '../support/desk'
import { copyTheNews } from '../support/posting'
import { ambush, openHero, openWeek } from '../support/scenes'

test('a double click or a held key acts once, and what is meant to repeat repeats', async ({
  desk,
}) => {
  const { page, ...week } = await openWeek(desk, async (made) => {
    await desk.call('item.add', { heroId: made.irma, name: 'Sword', type: 'weapon' })
    await desk.call('xp.adjust', { heroId: made.irma, earned: 500, reason: 'Old deeds' })
    await desk.call('hero.edit', { id: made.talen, changes: { mythicCharges: 3 } })
    await ambush(desk, made)
  })
  const count = async () => (await desk.call('history.steps')).length
  /** The page's calls are answered in order, so one made after the gesture comes after its deeds. */
  async function stepsOf(gesture) {
    const before = await count()
    await gesture()
    await expect.poll(count).toBeGreaterThan(before)
    return (await count()) - before
  }
  /** As a slow hand makes it: the first call is over before the second click. */
  async function slowDoubleClick(target) {
    const before = await count()
    await target.click()
    await expect.poll(count).toBeGreaterThan(before)
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
  }

  await openHero(desk, 'Irma', 'Gear')
  const sword = group(page, 'Sword')
  await button(sword, /^Sword/).click()
  expect(await stepsOf(() => slowDoubleClick(button(sword, 'Damage it')))).toBe(1)
  await expect(button(sword, /^Sword/)).toContainText('damaged')

  await button(page, 'Experience').click()
  const buy = button(page.getByRole('form', { name: 'Spend experience' }), 'Buy')
  expect(await stepsOf(() => buy.dblclick())).toBe(1)
  expect(await stepsOf(() => slowDoubleClick(buy))).toBe(1)
  const hold = async () => {
    await buy.focus()
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
  }
  expect(await stepsOf(hold)).toBe(1)
  await expect(page.getByRole('alert')).toBeHidden()

  await test.step('undo and steppers take every click', async () => {
    const levelOf = async () =>
      (await desk.call('hero.get', { id: week.irma })).build.skills[0].level
    expect(await levelOf()).toBe(21)
    await button(page, /^Undo: /).dblclick()
    await expect.poll(levelOf).toBe(19)
    await openHero(desk, 'Talen', 'Sheet')
    expect(await stepsOf(() => slowDoubleClick(button(page, /^Spend one: Mythic/)))).toBe(2)
  })

  await page.getByRole('link', { name: 'Award experience' }).click()
  await fill(page, { Experience: 60, Reason: 'The ruin' })
  expect(await stepsOf(() => button(page, 'Award').dblclick())).toBe(1)

  await test.step('the second click does not call off the die that the first asks for', async () => {
    await button(page, 'Type my dice').click()
    await desk.show('Chronicle')
    await page.getByLabel(/^A line for the chronicle/).fill('1d20')
    await button(page, 'Roll').click()
    await expect(page.getByRole('dialog')).toBeVisible()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    expect(await stepsOf(() => desk.typeDie(7))).toBe(1)
  })

  await copyTheNews(desk)
  await button(page, 'Mark as posted').dblclick()
  await expect(page.getByRole('region', { name: 'Published' })).toBeVisible()
  expect(await desk.call('post.list')).toHaveLength(1)
})
