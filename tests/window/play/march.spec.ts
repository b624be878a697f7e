import { button, enter, expect, fill, group, test } from '../support/desk'
import { clockOf, createCampaign, keepFair, popover } from '../support/scenes'

async function makeLand(desk) {
  const { page } = desk
  await fill(page, { 'Map name': 'Marches', Columns: 12, Rows: 8 })
  await button(page, 'Create the map').click()
  await button(page, 'Forest').click()
  await desk.dragOver('0302', '0306')
  await button(page, 'Water').click()
  await desk.dragOver('0501', '0502')

  await button(page, 'Danger zones').click()
  await enter(page, 'New zone', 'Borderland')
  await fill(page, { 'Highest BR': 8 })
  await button(group(page, 'Brush size'), '9').click()
  await desk.dragOver('0304', '1004')
}

async function raiseForces(desk) {
  const { page } = desk
  await button(page, 'Route').click()
  await page.getByRole('link', { name: 'Add a hero' }).click()
  await fill(page, { Name: 'Irma', Strength: 13, Endurance: 13, Level: 5, Load: 20 })
  await button(page, 'Add, then another').click()
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('')
  await fill(page, { Name: 'Talen', Strength: 6, Endurance: 8, Level: 4, Load: '12,3' })
  await button(page, 'Add the hero').click()

  await desk.show('Squads')
  await enter(page, 'New squad', 'Scouts')
  await fill(page, { Headcount: 8, Rations: 24 })
  await page.getByLabel('Rolls for events').uncheck()
  await page.getByRole('link', { name: 'Put on the map' }).click()
  await desk.clickHex('0801')
  await expect(page.locator('aside header')).toContainText('0801')
  await desk.clickHex('0807')
  await button(page, 'Give the order').click()

  // The squad is still selected on the map.
  await desk.show('Squads')
  await page.getByRole('link', { name: 'The crusade', exact: true }).click()
  await page.getByRole('table').getByRole('link', { name: 'Party' }).click()
  await expect(page.locator('aside header')).toContainText('Party')
  await desk.clickHex('0301')
  await button(page, 'Stores').click()
  await enter(popover(page), 'Rations', 6)
  await page.keyboard.press('Escape')
  await expect(page.locator('aside header')).toContainText('food for 3 days')
}

test('the party rides, meets a fight, rests, and it is all in the log', async ({ desk }) => {
  let page = await createCampaign(desk)
  await keepFair(desk)
  await makeLand(desk)
  await raiseForces(desk)

  await test.step('the route says when the party arrives and who tires where', async () => {
    await desk.clickHex('0305')
    const panel = page.locator('aside')
    await expect(panel).toContainText('22:00 arrival, 16 Arodus')
    await expect(panel).toContainText('Talen: fatigued at 0304, 16 Arodus, 18:00.')
    await expect(panel).toContainText('Talen: exhausted at 0305, 16 Arodus, 22:00.')
    await expect(panel).toContainText('68.4%')
  })

  await test.step('an event stops time and keeps the rest of the route', async () => {
    await button(page, 'Type my dice').click()
    await button(page, /^March/).click()
    for (const face of [3, 15, 16, 2]) await desk.typeDie(face)
    await expect(clockOf(page)).toContainText('18:00')
    await expect(group(page, 'Irma')).toContainText('12 of 20 h')
    await expect(group(page, 'Talen')).toContainText('fatigued')
    await expect(button(page, /^Scouts/)).toContainText('0804 · bound for 0807')
    await expect(page.locator('aside')).toContainText('Route: 0305', { ignoreCase: true })
    await expect(button(page, /^March/)).toBeDisabled()
  })

  await test.step('the fight is paid for with a typed roll and hit points', async () => {
    await page.getByRole('link', { name: /Party · BR 2/ }).click()
    await button(page.getByRole('row', { name: 'Irma' }), /^Roll/).click()
    await desk.typeDie(14, /^Or the total/)
    await button(page.getByRole('row', { name: 'Talen' }), '−4 HP').click()
    await expect(page.getByText('The fight is won')).toBeVisible()
    await button(page, 'Close the encounter').click()
    await button(page, /^March/).click()
    await desk.typeDie(1)
    await expect(group(page, 'Talen')).toContainText(/exhausted\s*36\/40 HP/)
  })

  await test.step('one click rests the party', async () => {
    await button(page, 'Rest').click()
    await expect(clockOf(page)).toContainText('17 Arodus 4713 · 06:00')
    await expect(group(page, 'Talen')).toContainText(/fatigued\s*40\/40 HP/)
    await expect(page.locator('aside header')).toContainText('food for 2 days')
  })

  const chronicle = () => page.getByRole('list', { name: 'Chronicle' })
  await test.step('the chronicle has it all, and a line of the GM’s own', async () => {
    await desk.show('Chronicle')
    await enter(page, 'A line for the chronicle, or a roll: 1d20+7', '<b>Smoke</b> in the north')
    for (const line of [
      /06:00\s*<b>Smoke<\/b> in the north/,
      /10:00\s*Party: hex 0302, forest\. Event die 3 \(needs 16\+\): quiet\./,
      /18:00\s*Party: an event comes up\. Fight, BR 2\. \(BR 1d8 = 2\)\s*GM only/,
      /18:00\s*Party: an encounter\. Fight, BR 2\./,
      /Irma: 9 \+ 5 = 14 against 2, success\. Paid 1 of 2\./,
      /2 rations eaten\. Talen: HP 36 → 40, fatigued\./,
    ]) {
      await expect(chronicle()).toContainText(line)
    }
  })

  await test.step('undo and redo outlive a kill', async () => {
    await button(page, 'Undo: Chronicle entry').click()
    await button(page, 'Undo: Rest').click()
    await expect(clockOf(page)).toContainText('22:00')
    await desk.kill()

    page = await desk.start()
    await expect(clockOf(page)).toContainText('16 Arodus 4713 · 22:00')
    await page.keyboard.press('Control+z')
    await expect(clockOf(page)).toContainText('18:00')
    for (let step = 0; step < 3; step++) await page.keyboard.press('Control+Shift+z')
    await desk.show('Chronicle')
    await expect(chronicle()).toContainText('Smoke')
    await expect(button(page, 'Redo')).toBeDisabled()
  })
})

test('the same evening in Russian, on the demo, with dice rolled here', async ({ desk }) => {
  desk.prefer({ language: 'ru' })
  const page = await desk.start('--demo')
  await expect(group(page, 'Гаррик')).toContainText('перегруз')
  await desk.show('Встречи')
  await enter(page, 'Новая встреча', 'Волки')
  await button(page, 'Применить').click()
  await button(page.getByRole('row', { name: 'Миро' }), /^Бросок/).click()
  await expect(page.getByText('Бой выигран')).toBeVisible()
  await button(page, 'Закрыть встречу').click()
  await button(page, 'Отдых').click()
  await expect(page.getByRole('list', { name: 'Хроника' })).toContainText('съедено 4 рациона')
  await expect(page.getByRole('list', { name: 'Хроника' })).toContainText(
    /Миро: \d+ \+ 4 = \d+ против 1/,
  )
})
