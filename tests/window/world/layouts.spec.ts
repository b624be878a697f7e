import { button, choose, expect, fill, test } from '../support/desk'
import { createCampaign } from '../support/scenes'

const LAYOUTS = {
  'odd-q': 'Flat top, 2nd column lower',
  'even-q': 'Flat top, 1st column lower',
  'odd-r': 'Pointy top, 2nd row shifted',
  'even-r': 'Pointy top, 1st row shifted',
}

test('in every layout a hex is drawn where it is clicked, near and far', async ({ desk }) => {
  const page = await createCampaign(desk)
  const WATER = [0x7f, 0xa6, 0xc4]
  const colourAt = async (label, layout) =>
    page.evaluate(
      ([x, y]) => {
        const canvas = document.querySelector('canvas')
        const { left, top } = canvas.getBoundingClientRect()
        return [
          ...canvas
            .getContext('2d')
            .getImageData(x - left, y - top, 1, 1)
            .data.slice(0, 3),
        ]
      },
      await desk.pointOf(label, layout),
    )
  // Chromium warns of reading pixels back, which only this test does.
  page.removeAllListeners('console')

  for (const [index, [layout, label]] of Object.entries(LAYOUTS).entries()) {
    if (index > 0) {
      await button(page, 'Maps').click()
      await page.getByText('New map', { exact: true }).click()
    }
    const form = page.locator('form').filter({ hasText: 'Create the map' })
    await fill(form, { 'Map name': layout, Columns: 60, Rows: 40 })
    await choose(form, 'Hexes', label)
    await button(page, 'Create the map').click()
    await expect(button(page, 'Maps')).toHaveText(layout)
    await button(page, 'Water').click()
    await button(page, 'Zoom in').click()
    await desk.clickHex('3020', layout)
    for (let step = 0; step < 3; step++) await button(page, 'Zoom out').click()
    await expect.poll(() => colourAt('3020', layout)).toEqual(WATER)
    for (const neighbour of ['3019', '3021', '2920', '3120'])
      expect(await colourAt(neighbour, layout)).not.toEqual(WATER)
  }
})
