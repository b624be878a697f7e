import { button, enter, expect, fill, test } from '../support/desk'
import { ambush, clockOf, openWeek, popover } from '../support/scenes'

const rowOf = (page, name) => page.getByRole('row', { name })

async function typeRoll(desk, name, face) {
  await button(rowOf(desk.page, name), 'Type the die').click()
  await desk.typeDie(face)
}

async function spend(page, name, means) {
  await button(rowOf(page, name), 'Spell or item').click()
  await button(popover(page), means).click()
}

test('an auto-battle lasts for days, through a restart and a correction', async ({ desk }) => {
  let { page } = await openWeek(desk, (week) => ambush(desk, week))
  const paid = (units) =>
    expect(page.getByRole('status').first()).toHaveText(`Paid ${units} of 7 BR`)
  await desk.show('Encounters')
  await expect(
    page.getByText('a roll is against 7, a failure costs 7 HP, a unit costs 14 HP'),
  ).toBeVisible()
  await expect(rowOf(page, 'Irma')).toContainText('95%')

  await fill(page, { 'Link to the post, for the next offer': 'https://forum.example/post/1' })
  await spend(page, 'Talen', /^Fireball.*\+2\.5/)
  await paid(2.5)
  await typeRoll(desk, 'Irma', 9)
  await paid(3.5)
  await typeRoll(desk, 'Irma', 1)
  await expect(rowOf(page, 'Irma')).toContainText(/fatigued.*58\/65/s)

  await desk.quit()
  page = await desk.start()
  await paid(3.5)
  await expect(button(page, 'Open the post')).toHaveAttribute(
    'title',
    'https://forum.example/post/1',
  )
  await button(rowOf(page, 'Veil'), '−14 HP').click()
  await expect(rowOf(page, 'Veil')).toContainText('31/45')
  await button(page, 'Copy a reminder').click()
  await expect
    .poll(() => desk.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('Paid 4.5 of 7 BR. Waiting for Osk.')

  await test.step('one line is corrected and put back, and nothing is charged twice', async () => {
    for (const [face, units, hp] of [
      [1, 3.5, 51],
      [9, 4.5, 58],
    ]) {
      await button(page, 'Edit line 2').click()
      await enter(popover(page), 'Face of the d20', face)
      await paid(units)
      await expect(rowOf(page, 'Irma')).toContainText(`${hp}/65`)
    }
  })

  await page.getByLabel('The next offer is conditional').check()
  await spend(page, 'Osk', /^Potion/)
  await expect(page.getByRole('region', { name: /^Conditional offers/ })).toContainText('Potion')
  await paid(4.5)
  await button(page, 'Accept').click()
  await paid(6)
  await expect(button(rowOf(page, 'Veil'), '−14 HP')).toBeEnabled()
  await button(rowOf(page, 'Osk'), /^Mythic/).click()
  await paid(7)
  await button(page, 'Close the encounter').click()

  await expect(clockOf(page)).toContainText('18:00')
  await desk.show('Heroes')
  await expect(page.getByRole('region', { name: 'Osk' })).toContainText(/Mythic charges\s*0\/1/)
  await expect(page.getByRole('region', { name: 'Osk' })).not.toContainText('Potion')
  await expect(page.getByRole('region', { name: 'Talen' })).toContainText(/Level 5 spells\s*0\/1/)
})
