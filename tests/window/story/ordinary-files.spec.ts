import { HEX_KEY } from '../../support/files'
import { button, choose, enter, expect, test } from '../support/desk'
import { createCampaign, offer, shoot } from '../support/scenes'

test('a doubt offers its choices, a key overwrites only what is ticked, and a note’s table keeps its secret', async ({
  desk,
}) => {
  const page = await createCampaign(desk)
  const dialog = page.getByRole('dialog', { name: /^Import/ })
  async function accept() {
    await button(dialog, 'Import').click()
    await expect(dialog).toBeHidden()
  }

  await test.step('columns that may be either', async () => {
    await offer(page, 'paste', 'd2,Elf,Dwarf\n1,Ael,Bor\n2,Wolves,Dun')
    await expect(dialog).toContainText('Tables: 2')
    await shoot(desk, 'import-doubt')
    await button(dialog, 'Read as one table with columns').click()
    await expect(dialog).toContainText('Tables: 1')
    await expect(dialog.getByRole('checkbox', { name: 'A fight: Wolves' })).toBeChecked()
    await accept()
  })

  await test.step('a key, and a newer one', async () => {
    await offer(page, 'drop', HEX_KEY, 'Fen.md')
    await choose(dialog, 'Unmarked text goes to', 'Secret text')
    await accept()
    await offer(page, 'drop', `${HEX_KEY.replace('miller', 'cook')}\n## 9999 Far`, 'Fen.md')
    await expect(dialog).toContainText('This map has no such hex.')
    await expect(button(dialog, 'Import')).toBeDisabled()
    await dialog.getByRole('checkbox', { name: '0203 Old mill' }).check()
    await shoot(desk, 'import-key')
    await accept()
    const places = await desk.call('place.list', {})
    const notes = await Promise.all(places.map(({ id }) => desk.call('prose.get', { ownerId: id })))
    expect(notes).toMatchObject([
      { public: 'The wheel still turns.', secret: 'the cook is a ghoul.' },
      { public: '', secret: expect.stringContaining('Seen from afar.') },
    ])
  })

  await test.step('a table in a note', async () => {
    await desk.show('Notes')
    await enter(page, 'New note', 'Prices')
    const text = page.getByRole('textbox', { name: 'Text of the note' })
    await text.click()
    await button(page, 'Table').click()
    await expect(text).toBeFocused()
    for (const cell of ['Ware', 'Price', 'From', 'Rope', '2', 'Stolen', 'Salt', '5', 'Coast']) {
      await page.keyboard.type(cell)
      await page.keyboard.press('Tab')
    }
    await expect(text.getByRole('row')).toHaveCount(4)
    await button(page, 'Delete the row').click()
    await text.getByText('Stolen').click()
    await text.getByText('Coast').click({ modifiers: ['Shift'] })
    await button(page, 'Secret block').click()
    await expect(text.locator('td [data-block=secret]')).toHaveText(['Stolen', 'Coast'])
    await text.getByText('Coast').click()
    await button(page, 'Secret block').click()
    await page.getByLabel('The players can read it').first().click()
    await shoot(desk, 'note-table')

    // Cells that are copied out of a secret table land as a secret.
    await text.getByText('Ware').click()
    await text.getByText('Coast').click({ modifiers: ['Shift'] })
    await button(page, 'Secret block').click()
    await text.getByText('Rope').click()
    await text.getByText('Salt').click({ modifiers: ['Shift'] })
    await page.keyboard.press('Control+c')
    await text.locator('> p').first().click()
    await page.keyboard.press('Control+v')
    await expect(text.locator('[data-block=secret] td', { hasText: 'Rope' })).toHaveCount(2)
    await text.getByText('Price', { exact: true }).click()
    await text.getByText('5', { exact: true }).click({ modifiers: ['Shift'] })
    await button(page, 'Secret block').click()

    await button(page, 'Player view').click()
    await button(page, 'Prices').click()
    await expect(page.locator('.document tr')).toHaveText(['Price', '2', '5'])
  })
})
