import { button, enter, expect, fill, group, test } from '../support/desk'
import { openWeek, shoot } from '../support/scenes'

const SECRET = 'Baphomet'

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
