import { scoring } from '../../support/dojo'
import { button, expect, group, test } from '../support/desk'
import { clockOf, countingClicks, keepFair, popover, shoot } from '../support/scenes'

const MOST_TABS = 120

/** Reaches a control by Tab alone, and sees that the focus shows there. */
async function tabTo(control) {
  await expect(control).toBeEnabled()
  const isFocused = () => control.evaluate((element) => element === document.activeElement)
  const isBehind = await control.evaluate(
    (element) =>
      element.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING,
  )
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++)
    await control.page().keyboard.press(isBehind ? 'Shift+Tab' : 'Tab')
  await expect(control).toBeFocused()
  await expect(control).not.toHaveCSS('outline-style', 'none')
}

async function press(control, ...keys) {
  await tabTo(control)
  for (const key of keys.length > 0 ? keys : ['Enter']) await control.page().keyboard.press(key)
}

async function type(scope, name, text) {
  const field = scope.getByRole('textbox', { name, exact: true })
  await press(field, 'Control+a')
  await field.page().keyboard.type(`${text}\n`)
}

test('a newcomer prepares and plays an evening of Kaminohikari without a mouse', async ({
  desk,
}) => {
  desk.prefer({ theme: 'light' })
  const page = await desk.start()
  const [panel, board] = [page.locator('aside'), page.getByRole('application')]
  await press(page.getByRole('combobox', { name: 'Game' }), 'ArrowDown')
  await type(page, 'Campaign name', 'Lanterns')
  await keepFair(desk)
  await page.getByRole('heading', { name: 'No map yet' }).waitFor()

  const clicks = await countingClicks(desk, async () => {
    await test.step('the first steps lead to a march', async () => {
      await type(page, 'Map name', 'Pass')
      await board.waitFor()
      await press(button(page, 'Add the first hero'))
      await type(page, 'New hero', 'Sayo')
      await type(page, 'New skill', 'Katana 3')
      await type(page, 'New weapon', 'Katana')
      await shoot(desk, 'keyboard-sheet')
      await press(button(page, 'Set the party down'))
      await press(board, 'ArrowUp', 'Space')
      await expect(button(page, /^March/)).toBeVisible()
      await shoot(desk, 'keyboard-ready')
      await press(board, 'ArrowDown', 'ArrowDown', 'Space')
      await expect(panel).toContainText('14:00 arrival')
      await press(button(page, 'Type my dice'))
      await press(board)
      for (const face of [2, 18]) await desk.typeDie(face)
      await expect(clockOf(page)).toContainText('14:00')
    })

    await test.step('a foe is written, and fought', async () => {
      await page.keyboard.press('Control+6')
      await press(page.getByRole('link', { name: 'Bestiary' }))
      await type(page, 'New foe', 'Ronin')
      await page.getByRole('textbox', { name: 'Fire' }).waitFor()
      await page.keyboard.press('Control+4')
      await shoot(desk, 'keyboard-encounter')
      await press(button(page, 'Fight on the board'))
      await press(button(page, 'Add to the fight'))
      await press(button(popover(page), /Ronin/), 'Enter', 'Escape')
      await press(button(page, 'Roll initiative'))
      await press(button(page, 'Roll here'))
      const roster = page.getByRole('region', { name: 'Who fights' })
      await press(group(roster, 'Sayo').getByRole('button').first())
      await press(button(roster, 'Target: Ronin'))
      await expect(panel).toContainText('Sayo, no raises: pool 6')
      await shoot(desk, 'keyboard-attack')
      await press(button(panel, /^Attack, /))
      await desk.typeDie(scoring(6, 6).join(' '))
      await press(button(page, 'Roll here'))
      await expect(page.getByRole('list', { name: 'Log of the fight' })).toContainText(
        '6 successes',
      )
    })

    await test.step('a number leads to its rule, and the keys are listed', async () => {
      await press(panel.locator('[data-topic=rolls]').first(), 'F1')
      await expect(page.getByRole('article')).toContainText('each ten throws another die')
      await page.keyboard.press('Control+/')
      await expect(page.getByRole('article')).toContainText('Carry the route on')
      await page.keyboard.press('Escape')
    })
  })
  expect(clicks).toBe(0)
})
