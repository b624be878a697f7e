import fs from 'node:fs'
import path from 'node:path'
import { pngOf } from '../support/pictures'
import { south } from '../support/week'
import { playWeek } from '../support/whole-week'
import { button, choose, enter, expect, fill, group, test } from './support/desk'
import { openHero, openWeek, popover, shoot } from './support/scenes'

const SECRET = 'Baphomet'
const RED = [255, 0, 0]

async function openSunday(desk, prepare = () => {}) {
  return openWeek(desk, async (week) => {
    await desk.call('post.catchUp')
    await playWeek((...call) => desk.call(...call), week)
    await prepare(week)
  })
}

const clipboardOf = (desk) => desk.app.evaluate(({ clipboard }) => clipboard.readText())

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

test('Sunday afternoon: the post, its picture, and the players’ view', async ({ desk }) => {
  const { page } = await openSunday(desk, (week) => hideThings(desk, week))
  await desk.show('Post')
  const preview = page.getByRole('article')
  await choose(page, 'Language of the post', 'Русский')
  await fill(page, { 'Your words before: The road': 'Утро было серым.' })
  await choose(page, 'Whom', 'Osk')
  await enter(page, 'What you asked for', 'куда едем дальше?')
  await button(page, 'Move up: The party').click()
  await expect(preview).toContainText(
    /Утро было серым.*В пути.*Встречи.*Состояние партии.*Между делом.*Отряды.*Osk: куда едем дальше\?/s,
  )
  await shoot(desk, 'sunday-post')

  await test.step('the numbers are made anew, and the prose stays', async () => {
    await desk.show('Chronicle')
    await choose(page, 'For whom', 'Veil')
    await enter(page, 'A line for the chronicle, or a roll: 1d20+7', 'За вами следят.')
    await desk.show('Post')
    await button(page, 'Copy the post').click()
    await expect
      .poll(() => clipboardOf(desk))
      .toContain('[private="Veil"]За вами следят.[/private]')
    const text = await clipboardOf(desk)
    for (const part of [
      'Утро было серым.',
      'Партия: 4 гекса за 16 ч: 0303 → 0306',
      '[spoiler][ul]',
      '8 против 1, попадание; урон 13 − 4 = 9; ОЗ 40 → 31',
      '[b]Talen[/b]: ОЗ 40/40, утомление',
    ]) {
      expect(text).toContain(part)
    }
    expect(text).not.toContain(SECRET)
  })

  await test.step('copying is not publishing', async () => {
    await expect(preview).toContainText('В пути')
    await fill(page, { 'Link to the post': 'https://forum.example/post/7' })
    await button(page, 'Mark as posted').click()
    await expect(preview).not.toContainText(/В пути|Утро/)
    await expect(page.getByRole('region', { name: 'Published' })).toContainText('17 Arodus, 06:00')
  })

  await test.step('words that cannot be posted are pointed out, and lines that are left out wait', async () => {
    await desk.call('chronicle.write', { text: 'Дым на севере.' })
    await fill(page, { 'Your closing words': 'Ждём. [private=Nobody]Шёпот[/private]' })
    await page.getByRole('checkbox', { name: 'Meanwhile' }).uncheck()
    await expect(page.getByRole('region', { name: 'Held back' })).toContainText('Шёпот')
    await button(page, 'Copy the post').click()
    await expect.poll(() => clipboardOf(desk)).toMatch(/Ждём\.$/)
    await fill(page, { 'Your closing words': 'Ждём. Ещё слово.' })
    await button(page, 'Mark as posted').click()
    await expect(page.getByLabel('Your closing words')).toHaveValue('Ещё слово.')

    const waiting = page.getByText('Meanwhile: 1 line waits for a later post')
    await waiting.click()
    await button(page, 'Never post these').click()
    await expect(waiting).toBeHidden()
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
    fs.copyFileSync(path.join(desk.folder, 'map.png'), 'test-results/scenes/sunday-map.png')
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
  await shoot(desk, 'sunday-players')
  expect(await page.content()).not.toMatch(/Baphomet|следят/)
  expect(await page.evaluate(() => window.stavka.call({ name: 'place.list' }))).toMatchObject({
    ok: false,
  })
  await button(page, 'Back to the GM’s view').click()
  await desk.show('Map')
  await expect(group(page, 'куда едем дальше?')).toContainText('Osk')
})

test('Sunday night: Talen had handed over the scrolls', async ({ desk }) => {
  const { page } = await openSunday(desk, async () => {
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
  await shoot(desk, 'sunday-past')
  await button(page, 'See what would change').click()

  const preview = page.locator('aside')
  await expect(preview).toContainText(/Talen, Fatigue\s*fatigued → fresh/)
  await expect(preview).toContainText(/Talen, Load\s*12.3, overloaded → 12, within capacity/)
  await expect(preview).toContainText('6 + 2 = 8 against 10, a miss')
  await expect(preview).toContainText('These posts become wrong')
  await expect(button(preview, 'Change only the present')).toBeEnabled()
  await shoot(desk, 'sunday-retcon')
  await button(preview, 'Change the past').click()

  await expect(page.getByRole('region', { name: 'Draft the correction' })).toContainText(
    /Did not happen: .*Talen: fatigued.*Was: .*a hit.*Now: .*a miss/s,
  )
  await shoot(desk, 'sunday-correction')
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

test('Sunday night: they went by the river, and the GM decides about the fight', async ({
  desk,
}) => {
  const { page } = await openSunday(desk)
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
  await button(preview, 'Drop it').click()
  await button(preview, 'Change the past').click()
  await expect(preview).toContainText('Choose a step')
  expect(await desk.call('encounter.list', { which: 'closed' })).toMatchObject([
    {},
    { title: 'Cultists', outcome: 'won' },
  ])
})

test('notes refer to things, keep secrets and are found', async ({ desk }) => {
  const { page } = await openWeek(desk)
  await desk.show('Notes')
  await enter(page, 'New note', 'Письмо')
  const text = page.getByRole('textbox', { name: 'Text of the note' })
  await text.click()
  await page.keyboard.type('Ждём в Дрезене, 2d6 стражей. [[Irm')
  await expect(page.getByRole('option', { name: 'Irma' })).toBeVisible()
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await button(page, 'Secret block').click()
  await expect(text).toBeFocused()
  await page.keyboard.type(SECRET)
  await page.getByLabel('The players can read it').first().click()
  await text.getByText('2d6').click()
  await expect(page.getByRole('status')).toContainText('2d6 = ')
  await shoot(desk, 'note')

  await text.getByText('Irma').click()
  await fill(page, { Name: 'Ирма' })
  await button(page, 'Notes and more').click()
  await expect(group(page, 'Mentioned in')).toContainText('Письмо')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('дрезен')
  await page.getByRole('option', { name: /Письмо/ }).click()
  await expect(text).toContainText(/Ирма.*Baphomet/)

  await button(page, 'Player view').click()
  await button(page, 'Письмо').click()
  await expect(page.locator('.document')).toContainText('стражей. Ирма')
  expect(await page.content()).not.toContain(SECRET)
})
