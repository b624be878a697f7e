import fs from 'node:fs'
import path from 'node:path'
import { pngOf } from '../../support/pictures'
import { south } from '../../support/week'
import { button, choose, enter, expect, fill, group, test } from '../support/desk'
import { clipboardOf, postText, untoldOf } from '../support/posting'
import { openPlayedWeek, shoot } from '../support/scenes'

const SECRET = 'Baphomet'
const RED = [255, 0, 0]

/** The map gets a picture that is red on its right, where nobody has been. */
async function hideThings(desk, { map: mapId, irma }) {
  const picture = await desk.call('picture.add', {
    base64: pngOf(400, 460, (x) => (x > 230 ? RED : [120, 160, 110])).toString('base64'),
  })
  await desk.call('map.edit', {
    id: mapId,
    changes: { backdrop: { ...picture, origin: { x: 16, y: 19 }, scale: { x: 22, y: 22 } } },
  })
  const hexes = Array.from({ length: 84 }, (_, index) => ({
    col: 5 + (index % 7),
    row: Math.floor(index / 7),
  }))
  await desk.call('map.paint', { mapId, brush: { layer: 'fog', revealed: false }, hexes })
  await desk.call('place.create', {
    mapId,
    name: 'Drezen',
    hex: { col: 11, row: 3 },
    renown: 'heardOf',
  })
  await desk.call('place.create', { mapId, name: SECRET, hex: south(4), renown: 'hidden' })
  await desk.call('prose.save', { ownerId: irma, audience: 'secret', text: SECRET })
  await desk.call('chronicle.write', { text: SECRET, secret: true })
  const { id } = await desk.call('group.create', { name: 'Scouts', headcount: 8 })
  await desk.call('group.place', { id, mapId, hex: south(2) })
}

test('the post, its picture, and the players’ view', async ({ desk }) => {
  const { page } = await openPlayedWeek(desk, (week) => hideThings(desk, week))
  await desk.show('Post')
  const text = postText(page)
  await choose(page, 'Language of the post', 'Русский')
  await choose(page, 'Whom', 'Osk')
  await enter(page, 'What you asked for', 'куда едем дальше?')
  await text.fill('Утро было серым.')
  await button(page, 'All into the post').click()
  await button(page, 'Состояние партии').click()
  await expect(text).toContainText(
    /Утро было серым.*Cultists.*Osk: куда едем дальше\?.*Состояние партии/s,
  )

  await test.step('the numbers are made anew, and the prose stays', async () => {
    await desk.show('Chronicle')
    await choose(page, 'For whom', 'Veil')
    await enter(page, 'A line for the chronicle, or a roll: 1d20+7', 'За вами следят.')
    await desk.show('Post')
    await button(group(untoldOf(page), 'Лично: Veil'), 'Into the post').click()
    await button(page, 'Copy the post').click()
    await expect
      .poll(() => clipboardOf(desk))
      .toContain('[private="Veil"]За вами следят.[/private]')
    const post = await clipboardOf(desk)
    for (const part of [
      'Утро было серым.',
      'Двенадцать часов пути по равнине до гекса 0305',
      '[spoiler][ul]',
      '8 против 1, попадание; урон 13 − 4 = 9; ОЗ 40 → 31',
      '[b]Talen[/b]: ОЗ 40/40, утомление',
    ]) {
      expect(post).toContain(part)
    }
    expect(post).not.toContain(SECRET)
  })

  await test.step('copying is not publishing', async () => {
    expect(await desk.call('post.list')).toEqual([])
    await fill(page, { 'Link to the post': 'https://forum.example/post/7' })
    await button(page, 'Mark as posted').click()
    await expect(text).toHaveText('')
    await expect(page.getByRole('region', { name: 'Published' })).toContainText('17 Arodus, 06:00')
  })

  await test.step('the picture shows nothing of an unrevealed hex', async () => {
    for (const [label, name] of [
      [/^Save as PNG/, 'map.png'],
      [/^Save as JPEG/, 'map.jpg'],
    ]) {
      const filePath = path.join(desk.folder, name)
      await desk.answerSaveDialog(filePath)
      await button(page, 'Picture for the players').click()
      await button(page, label).click()
      await expect.poll(() => fs.existsSync(filePath)).toBe(true)
    }
    expect(fs.statSync(path.join(desk.folder, 'map.jpg')).size).toBeLessThan(500_000)
    fs.copyFileSync(path.join(desk.folder, 'map.png'), 'test-results/scenes/post-map.png')
    const counts = await desk.app.evaluate(
      ({ nativeImage }, file) => {
        const pixels = nativeImage.createFromPath(file).toBitmap()
        const found = { red: 0, green: 0, clear: 0 }
        for (let at = 0; at < pixels.length; at += 4) {
          const [blue, green, red, alpha] = pixels.subarray(at, at + 4)
          found.red += Number(red > 90 && green < 40 && blue < 40)
          found.green += Number(green > red && green > blue)
          found.clear += Number(alpha < 255)
        }
        return found
      },
      path.join(desk.folder, 'map.png'),
    )
    expect(counts).toMatchObject({ red: 0, clear: 0 })
    expect(counts.green).toBeGreaterThan(100_000)
  })

  await button(page, 'Player view').click()
  await expect(page.getByRole('complementary')).toContainText('Cultists')
  await shoot(desk, 'player-view')
  expect(await page.content()).not.toMatch(/Baphomet|следят/)
  expect(await page.evaluate(() => window.stavka.call({ name: 'place.list' }))).toMatchObject({
    ok: false,
  })
  await button(page, 'Back to the GM’s view').click()
  await desk.show('Map')
  await expect(group(page, 'куда едем дальше?')).toContainText('Osk')
})
