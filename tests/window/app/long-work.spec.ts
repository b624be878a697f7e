import fs from 'node:fs'
import { button, expect, test } from '../support/desk'
import { createCampaign } from '../support/scenes'

const YEAR = 365 * 24 * 60

test('a year of patrols shows its progress, and Cancel leaves the file as it was', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  const { id: mapId } = await desk.call('map.create', { name: 'Plain', cols: 60, rows: 20 })
  const { id: zoneId } = await desk.call('zone.create', { name: 'Quiet', eventFrom: 21 })
  for (let col = 0; col < 60; col += 3) {
    const hexes = Array.from({ length: 20 }, (_, row) => ({ col, row }))
    for (const brush of [
      { layer: 'terrain', id: 'plains' },
      { layer: 'zone', id: zoneId },
    ])
      await desk.call('map.paint', { mapId, brush, hexes })
    const { id } = await desk.call('group.create', { name: `Watch ${col}`, rations: 1e6 })
    await desk.call('group.place', { id, mapId, hex: hexes[0] })
    await desk.call('travel.order', { groupId: id, task: { kind: 'patrol' }, to: hexes.at(-1) })
  }
  const { file } = await desk.call('shell.state')
  const before = fs.readFileSync(file)

  const answers = page.evaluate(
    (minutes) =>
      Promise.all([
        window.stavka.call({ name: 'clock.advance', input: { minutes } }),
        window.stavka.call({ name: 'chronicle.write', input: { text: 'Asked for meanwhile' } }),
        window.stavka.call({ name: 'group.list', input: {} }),
      ]),
    YEAR,
  )
  const bar = page.getByRole('progressbar', { name: 'Time is passing…' })
  await expect.poll(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(0)
  await page.screenshot({ path: 'test-results/scenes/long-work.png' })
  await button(page.locator('[data-long-work]'), 'Cancel').click()

  const cancelled = { error: { code: 'cancelled' } }
  expect(await answers).toMatchObject([cancelled, cancelled, { ok: true }])
  await expect(bar).toBeHidden()
  expect(fs.readFileSync(file).equals(before)).toBe(true)
  await desk.call('clock.advance', { minutes: 60 })
  expect((await desk.call('history.state')).undo.name).toBe('clock.advance')
})
