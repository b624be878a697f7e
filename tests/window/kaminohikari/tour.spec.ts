import { test } from '../support/desk'
import { beginTour, TOURS } from '../support/touring'

const GEKOKUJO_TERMS =
  /\b(BR|HP)\b|battle rating|auto-battle|hit points|fatigue|exhaust|evasion|mixture|БР|ОЗ(?![А-Я])|автобо|утомлен|бессили|микстур|рацион[аы]? в/

for (const tour of TOURS) {
  test(`Kaminohikari’s screens fit and keep to its terms, in ${tour.language}`, async ({
    desk,
  }) => {
    const { page, named, look } = await beginTour(desk, tour, {
      prefix: 'k-',
      foreign: GEKOKUJO_TERMS,
    })
    await page.getByRole('button', { name: /Kaminohikari/ }).click()
    await page.getByRole('application').waitFor()
    await desk.clickHex('1310')
    await look('map')
    await page.keyboard.press('z')
    await look('zones')
    await page.keyboard.press('Control+2')
    await look('party')
    await named('link', 'Hotaru', 'Хотару').click()
    await look('sheet')
    await named('button', 'Roll: Firefly Script', 'Бросок: Письмо светляка').click()
    await look('roll')
    await page.keyboard.press('Escape')

    for (const [index, name] of [
      'squads',
      'encounter',
      'fight',
      'prep',
      'chronicle',
      'post',
      'notes',
      'rules',
    ].entries()) {
      await page
        .getByRole('navigation')
        .getByRole('link')
        .nth(index + 2)
        .click()
      if (name === 'squads') await named('link', 'Oil bearers', 'Носильщики масла').click()
      if (name === 'fight') {
        await named('button', 'Sayo', 'Саё').click()
        await named('button', 'Target: Hired ronin', 'Цель: Наёмный ронин').click()
      }
      await look(name)
    }
    await page.keyboard.press('Control+6')
    await named('link', 'Bestiary', 'Бестиарий').click()
    await look('bestiary')
    await named('link', 'Oni of the pass', 'Они с перевала').click()
    await look('foe')
    await page.keyboard.press('F1')
    await look('reference')
  })
}
