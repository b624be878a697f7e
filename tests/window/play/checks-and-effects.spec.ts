import { attributesOf } from '../../support/heroes'
import { button, choose, expect, fill, test } from '../support/desk'
import { openWeek } from '../support/scenes'

test('a blessed party of five makes one check in four clicks, with pasted dice', async ({
  desk,
}) => {
  const { page } = await openWeek(desk, () =>
    desk.call('hero.create', { name: 'Zed', attributes: attributesOf({}) }),
  )
  await button(page, 'Effects on the whole group').click()
  await button(page, 'New effect').click()
  await fill(page, { Effect: 'Blessing' })
  await choose(page, 'Lasts', 'Hours')
  await button(page, 'A bonus or a penalty').click()
  await choose(page, 'Modifies', 'Evasion')
  await button(page, 'Lay the effect').click()
  await expect(page.getByRole('group', { name: 'Effects' })).toContainText(/Blessing.*07:00.*\+1/s)
  await page.keyboard.press('Escape')

  await button(page, 'A check for several heroes').click()
  const dialog = page.getByRole('dialog')
  await choose(dialog, 'A check on', 'Survival')
  await expect(dialog.getByRole('row', { name: /Veil/ })).toContainText(/\+9.*Survival.*75%/s)
  await dialog.getByLabel('Dice: Irma').evaluate((field) => {
    field.focus()
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', '20\n3\nVeil: 1D20 + 9: 6 + 9 = 15\n1\n2')
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
  await button(dialog, 'Roll for 5').click()
  await expect(dialog.getByRole('status')).toContainText(
    /Succeeded: 2 of 5.*Veil: d20: 6 \+ 9 = 15/s,
  )
  await expect(dialog.getByLabel('Dice: Veil')).toHaveValue('')
})
