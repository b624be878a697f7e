import { button, expect, group, test } from '../support/desk'
import { countingClicks, openWeek, popover, shoot } from '../support/scenes'

test('a shop is stocked in a click, and a thing is bought and put on, or sold, in three', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, async () => {
    const { mapId, hex } = (await desk.call('group.list')).find(({ id }) => id === 'party')
    const { id } = await desk.call('place.create', { name: 'Fairholm', mapId, hex })
    await desk.call('town.setTools', { id, has: true })
    await desk.call('money.adjust', { accountId: 'party', by: 2000 })
  })
  const { id: heroId, name } = (await desk.call('hero.roster'))[1]
  const treasury = async () => (await desk.call('money.accounts'))[0].coins

  await desk.show('Atlas')
  await page.getByRole('link', { name: 'Goods' }).click()
  await page.getByRole('link', { name: 'Fairholm' }).click()
  await button(page, /^Armourer/).click()
  await expect(page.getByRole('region', { name: 'Armourer' })).toBeVisible()
  const { name: armour, price } = (await desk.call('ware.list')).find(({ figures }) =>
    /^Medium armour/.test(figures),
  )
  const onSheet = async () =>
    (await desk.call('hero.list'))
      .find(({ id }) => id === heroId)
      .items.find((item) => item.name === armour)
  const back = Math.round(price / 2)

  const dealing = async (section, verb) => {
    await desk.show('Map')
    return countingClicks(desk, async () => {
      await page.getByRole('link', { name: 'Market: Fairholm' }).click()
      await button(group(page, 'Customer'), name).click()
      await button(group(page.getByRole('region', { name: section }), armour), verb).click()
    })
  }
  const before = await treasury()
  expect(await dealing('Armourer', 'Buy and equip')).toBe(3)
  await expect.poll(onSheet).toMatchObject({ place: 'worn', type: 'mediumArmour' })
  expect(await treasury()).toBe(before - price)
  await shoot(desk, 'market')

  expect(await dealing('To sell', 'Sell')).toBe(3)
  await button(page, `Purse: ${back}`).click()
  await expect(
    popover(page).getByRole('row', { name: `Sale · ${armour} +${back} ${back}` }),
  ).toBeVisible()
  await page.keyboard.press('Escape')
  expect(await onSheet()).toBeUndefined()

  await desk.show('Map')
  await button(page, 'Stores').click()
  const field = popover(page).getByRole('textbox', { name: 'Treasury' })
  await field.fill('-40')
  await field.press('Enter')
  await field.press('Enter')
  await expect(field).toHaveValue(String(before - price - 40))
  await expect.poll(treasury).toBe(before - price - 40)
})
