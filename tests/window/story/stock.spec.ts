import { button, choose, expect, test } from '../support/desk'

test('an empty campaign becomes a stocked region in a few clicks', async ({ desk }) => {
  let page = await desk.start()
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Frontier')
  await button(page, 'Create').click()
  await page.getByRole('textbox', { name: 'Map name' }).fill('Marches')
  await button(page, 'Create the map').click()
  await desk.show('Atlas')
  await button(page, 'Show a draft').click()
  const places = () => page.getByRole('group', { name: 'Places of the draft' }).getByRole('button')
  await expect(places().first()).toBeVisible()

  await test.step('a smaller region is picked on the map', async () => {
    await button(page, 'Discard').click()
    await choose(page, 'Region', 'Picked hexes')
    await page.getByLabel('Allow repeats').check()
    await desk.settle()
    await desk.dragOver('0808', '2008')
    await button(page, 'Draw the draft').click()
    await expect(places()).toHaveCount(14)
  })

  await test.step('an edited place outlasts a new seed and a restart', async () => {
    await places().filter({ hasText: 'lair' }).first().click()
    const place = () => page.getByRole('article').first()
    const name = await place().getByRole('heading').innerText()
    await button(place(), `Reroll ${name}`).click()
    await expect(place().getByRole('heading')).not.toHaveText(name)
    await button(page, 'Take back the last change to the draft').click()
    await button(place(), `Edit ${name}`).click()
    await place().getByRole('textbox', { name: 'Name' }).fill('My own den')
    const before = await places().allInnerTexts()
    await button(page, 'Another seed').click()
    await expect.poll(() => places().allInnerTexts()).not.toEqual(before)

    await desk.quit()
    page = await desk.start()
    await desk.show('Atlas')
    await button(page, 'Back to the draft').click()
    await places().filter({ hasText: 'My own den' }).click()
  })

  expect(await desk.call('place.list')).toEqual([])
  await button(page, 'Add to the atlas').click()
  await expect(page.getByText(/^Added to the atlas: 14 places/)).toBeVisible()
  const den = (await desk.call('place.list')).find(({ name }) => name === 'My own den')
  expect(await desk.call('rumour.list')).toContainEqual(
    expect.objectContaining({ targetId: den.id }),
  )
  expect(await desk.call('zone.list')).toMatchObject([{ name: 'Marches' }])

  await button(page.getByRole('status'), 'Undo').click()
  await expect.poll(() => desk.call('place.list')).toEqual([])
})
