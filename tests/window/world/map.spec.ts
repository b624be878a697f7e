import { pngOf } from '../../support/pictures'
import { button, choose, enter, expect, fill, test } from '../support/desk'
import { markScan, scan } from '../support/scan'
import { createCampaign, shoot } from '../support/scenes'

const summaryAt = async (desk, label) => {
  await desk.page.mouse.move(...(await desk.pointOf(label)))
  return desk.page.locator('.note')
}

test('a grid over my own picture, zones by brush, and a boss in a ruin', async ({ desk }) => {
  const page = await createCampaign(desk)
  const theMap = async () => (await desk.call('map.list'))[0]
  await fill(page, { 'Map name': 'Worldwound' })
  await button(page, 'My picture').click()

  await test.step('a bad picture gets a message that says what to do', async () => {
    for (const [name, bytes, message] of [
      ['notes.png', Buffer.from('not a picture'), 'must be a PNG, JPEG or WebP'],
      ['cut.png', scan().subarray(0, 60), 'Save it again'],
      ['wide.png', pngOf(16_001, 1), 'Scale it down to at most 16,000'],
    ]) {
      await desk.chooseFile(button(page, 'Choose a picture'), name, bytes)
      await expect(page.getByText(message)).toBeVisible()
    }
  })

  await test.step('two clicks fit the grid, and a nudge moves one axis', async () => {
    await desk.chooseFile(button(page, 'Choose a picture'), 'карта.png', scan())
    await expect(button(page, 'Fit the grid')).toBeDisabled()
    await markScan(desk)
    await fill(page, { 'Hex at mark 1': '0202', 'Hex at mark 2': '1510' })
    await shoot(desk, 'fitting')
    await button(page, 'Fit the grid').click()
    await expect(page.locator('aside')).toContainText('Size: 16 × 11', { ignoreCase: true })
    const fitted = (await theMap()).backdrop
    expect(fitted.scale).toEqual({ x: expect.closeTo(40, 0), y: expect.closeTo(36, 0) })
    await button(page, 'Shift, X: more').click()
    await expect
      .poll(async () => (await theMap()).backdrop.origin.x)
      .toBeCloseTo(fitted.origin.x + 1, 1)
    expect((await theMap()).backdrop.origin.y).toBe(fitted.origin.y)
    await fill(page, { 'Hex width': 12, Unit: 'miles' })
  })

  await test.step('zones by fill, by line and in rings', async () => {
    await button(page, 'Danger zones').click()
    await enter(page, 'New zone', 'Borderland')
    await button(page, 'Fill').click()
    await desk.clickHex('0505')
    await enter(page, 'New zone', 'Road')
    await page.getByLabel('Safe: no event').check()
    await button(page, 'Line').click()
    await desk.dragOver('1502', '1205', '1509')
    await expect(await summaryAt(desk, '1506')).toContainText('Road, safe')
    await expect(await summaryAt(desk, '1205')).toContainText('Borderland')

    await enter(page, 'Go to hex', '2.5')
    await button(page, 'Danger rings around this hex').click()
    await button(page, 'Paint the rings').click()
    await button(page, 'Show the whole map').click()
    await expect(await summaryAt(desk, '0605')).toContainText('Ring 2, BR up to 8')
  })

  await test.step('a boss hides in a ruin that the players have heard of', async () => {
    await desk.clickHex('0706')
    await enter(page, 'New place here', 'Ruin')
    const ruin = page.getByRole('region', { name: 'Ruin' })
    await fill(ruin, { 'Public notes': 'Old walls', 'Secret notes, GM only': 'A vrock nests here' })
    await choose(ruin, 'The players know of it', 'By hearsay, even in fog')
    await enter(page, 'New encounter here', 'Vrock')
    await fill(page, { 'Battle rating': 9 })
    await page.getByLabel('Revealed').uncheck()
    await expect(page.locator('aside')).toContainText('in fog')
    await shoot(desk, 'own-picture')
    expect(await desk.call('place.list')).toMatchObject([{ name: 'Ruin', renown: 'heardOf' }])
    expect(await desk.call('prepared.list')).toMatchObject([{ rating: 9, hex: { col: 6, row: 5 } }])
  })

  await test.step('my own numbering outlives a resize and a restart', async () => {
    await button(page, 'Map settings').click()
    await choose(page, 'Style', 'C5')
    await fill(page, { Top: 2, Right: 3 })
    await button(page, 'Resize').click()
    await expect(page.locator('aside')).toContainText('19 × 13')
    await desk.quit()
    const reopened = await desk.start()
    await enter(reopened, 'Go to hex', 'g6')
    await expect(reopened.getByLabel('Secret notes').first()).toHaveText('A vrock nests here')
  })
})

test('a generated map of 500 × 500 is painted, measured and crossed', async ({ desk }) => {
  const page = await createCampaign(desk)
  await button(page, 'Generated').click()
  await fill(page, { 'Map name': 'Avistan', Columns: 500, Rows: 500 })
  await button(page, 'Create the map').click()
  await page.getByRole('application').waitFor()
  await shoot(desk, 'largest')
  await enter(page, 'Go to hex', '250250')
  await button(page, 'Terrain').click()
  await button(page, 'Blight').click()
  await desk.dragOver('245250', '255250')
  await expect(await summaryAt(desk, '251250')).toContainText('251250 · Blight')
  await button(page, 'Ruler').click()
  await desk.dragOver('245250', '252247')
  await shoot(desk, 'ruler')
})
