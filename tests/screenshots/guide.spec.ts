// Renews the pictures of the README and the guide, from the two demos.
import { expect, test } from '../window/support/desk'
import { startDressed } from '../window/support/touring'

async function openDemo(desk, language, game, theme) {
  const { page, named } = await startDressed(desk, { language, theme, width: 1280, height: 830 })
  await page.getByRole('button', { name: game }).click()
  await page.getByRole('application').waitFor()

  async function keep(name) {
    await desk.settle()
    await expect(page.getByRole('alert')).toHaveCount(0)
    await page.screenshot({ path: `docs/images/${language}/${name}.jpg`, quality: 80 })
  }
  return { page, named, keep }
}

for (const language of ['en', 'ru']) {
  test(`Gekokujo, in ${language}`, async ({ desk }) => {
    const { page, named, keep } = await openDemo(desk, language, /Gekokujo/, 'dark')
    await page.keyboard.press('z')
    await keep('zones')
    await page.keyboard.press('r')
    await desk.clickHex('1812')
    await keep('war-table')

    await named('link', 'Post', 'Пост').click()
    await named('button', 'All into the post', 'Всё в пост').click()
    await page.keyboard.press('Control+Home')
    await keep('post')
    await named('link', 'Camp', 'Лагерь').click()
    await keep('camp')
    await page.keyboard.press('Control+2')
    await named('link', 'Vesna', 'Весна').click()
    await keep('sheet')

    await page.keyboard.press('Control+9')
    await named('button', 'History', 'История').click()
    await page
      .getByRole('button', { name: /March|Марш/ })
      .first()
      .click()
    await keep('history')

    await page.keyboard.press('Control+4')
    await named('button', 'Reopen', 'Открыть снова').click()
    await named('button', 'Delete line 5', 'Удалить: вклад 5').click()
    await keep('auto-battle')
    await named('button', 'Fight on the board', 'Разыграть на поле').click()
    await named('button', 'Begin the fight', 'Начать бой').click()
    await named('button', 'Target: Soot acolyte 2', 'Цель: Послушник сажи 2').click()

    await keep('fight')
  })

  test(`Kaminohikari, in ${language}`, async ({ desk }) => {
    const { page, named, keep } = await openDemo(desk, language, /Kaminohikari/, 'light')
    await page.keyboard.press('Control+2')
    await named('link', 'Hotaru', 'Хотару').click()
    await keep('kaminohikari')
  })
}
