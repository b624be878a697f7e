// Renews the pictures of the README and the guide, from the two demos.
import { forumPage } from '../support/threads'
import { expect, test } from '../window/support/desk'
import { offer, reload } from '../window/support/scenes'
import { startDressed } from '../window/support/touring'

const WINDOW = { width: 1440, height: 900 }
const DAY_IN_MINUTES = 24 * 60

/** A post that is older than the demo would get a warning. */
const inMinutes = (minutes) =>
  new Date(Date.now() + minutes * 60_000)
    .toLocaleString('ru', { dateStyle: 'short', timeStyle: 'short' })
    .replace(',', '')

/** Two players answer the demo's ambush, and a third looks ahead. */
function threadIn(language) {
  const say = (english, russian) => (language === 'en' ? english : russian)
  return forumPage(
    {
      by: [say('Vesna', 'Весна'), 'spring'],
      time: inMinutes(5),
      text: say(
        'I do not haggle with cultists. Ember dart, at the one with the censer!',
        'С культистами не торгуюсь. Уголёк — в того, что с кадилом!',
      ),
      number: 41,
    },
    {
      by: [say('Miro', 'Миро'), 'lark'],
      time: inMinutes(50),
      text: say('I slip round the rocks to the chapel.', 'Обхожу камни и крадусь к часовне.'),
      rolls: [`1D20 + 12: 9 + 12 = 21 # ${say('stealth against 18', 'скрытность против 18')}`],
      toGm: say('I kept the letter.', 'Письмо я оставил себе.'),
      number: 42,
    },
  )
}

async function openDemo(desk, language, game, theme) {
  const { page, named } = await startDressed(desk, { language, theme, ...WINDOW })
  await page.getByRole('button', { name: game }).click()
  await page.getByRole('application').waitFor()

  async function keep(name) {
    await desk.settle()
    await expect(page.getByRole('alert')).toHaveCount(0)
    await page.screenshot({ path: `docs/images/${language}/${name}.jpg`, quality: 80 })
  }
  return { page, named, keep }
}

/** Gives the dashboard a week of reports and dwindling stores. */
async function passWeek(desk) {
  for (let day = 0; day < 7; day++) await desk.call('clock.advance', { minutes: DAY_IN_MINUTES })
  await reload(desk)
}

for (const language of ['en', 'ru']) {
  test(`Gekokujo, in ${language}`, async ({ desk }) => {
    const { page, named, keep } = await openDemo(desk, language, /Gekokujo/, 'dark')
    const show = (...screen) => desk.show(screen[language === 'en' ? 0 : 1])
    await desk.clickHex('1812')
    await keep('map')

    await show('Atlas', 'Атлас')
    await named('link', 'Mute Chapel', 'Немая часовня').click()
    await keep('atlas')
    await show('Heroes', 'Герои')
    await named('link', 'Vesna', 'Весна').click()
    await keep('sheet')

    await show('Encounters', 'Встречи')
    await named('button', 'Reopen', 'Открыть снова').click()
    await named('button', 'Delete line 5', 'Удалить: вклад 5').click()
    await desk.settle()
    // The notice that offers to undo would cover the picture.
    await reload(desk)
    await keep('auto-battle')

    await offer(page, 'paste', threadIn(language))
    await named('button', 'All into the post', 'Всё в пост').click()
    await desk.settle()
    await reload(desk)
    await named('button', 'Accept', 'Принять').waitFor()
    await keep('desk')

    await show('Encounters', 'Встречи')
    await named('button', 'Fight on the board', 'Разыграть на поле').click()
    await named('button', 'Begin the fight', 'Начать бой').click()
    await named('button', 'Target: Soot acolyte 2', 'Цель: Послушник сажи 2').click()
    await keep('fight')
  })

  test(`The crusade, in ${language}`, async ({ desk }) => {
    const { page, keep } = await openDemo(desk, language, /Gekokujo/, 'dark')
    await passWeek(desk)
    await page.keyboard.press('Control+3')
    await page.getByRole('heading', { name: /^(The crusade|Поход)$/ }).waitFor()
    await keep('dashboard')
  })

  test(`Kaminohikari, in ${language}`, async ({ desk }) => {
    const { page, named, keep } = await openDemo(desk, language, /Kaminohikari/, 'light')
    await page.keyboard.press('Control+2')
    await named('link', 'Hotaru', 'Хотару').click()
    await keep('kaminohikari')
  })
}
