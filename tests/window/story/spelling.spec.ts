import { button, enter, expect, test } from '../support/desk'
import { createCampaign, shoot } from '../support/scenes'

test('misspelt words are underlined offline, mended, and learned', async ({ desk }) => {
  const page = await createCampaign(desk)
  await desk.call('group.create', { name: 'Дрезен' })
  await desk.show('Notes')
  await enter(page, 'New note', 'Письмо')
  const text = page.getByRole('textbox', { name: 'Text of the note' })
  await text.click()
  await page.keyboard.insertText(
    'Ещё и еще кто-то ждёт в Дрезене: карова, дретч и два дретча. Colour, color, recieve. ',
  )
  const underlined = text.locator('.misspelt')
  await expect(underlined).toHaveText(['карова', 'дретч', 'дретча', 'recieve'], { timeout: 30_000 })

  await underlined.first().click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'корова', exact: true }).waitFor()
  await shoot(desk, 'spelling')
  await page.getByRole('menuitem', { name: 'корова', exact: true }).click()
  await expect(text).toContainText('Дрезене: корова, дретч')
  await underlined.first().click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Add to my words' }).click()
  await expect(underlined).toHaveText(['recieve'])

  await button(page, 'Spelling').click()
  await expect(page.getByRole('textbox', { name: /Your own words/ })).toHaveValue('дретч')
  await page.getByLabel('Underline misspelt words').uncheck()
  await expect(underlined).toHaveCount(0)
})
