import { button, choose, enter, expect, fill } from '../../support/desk'
import { countingClicks, popover, shoot } from '../../support/scenes'
import { typeDice } from './playing'
import { SECRET } from './preparing'

async function openHero(desk, name, tab) {
  await desk.show('Герои')
  await desk.page.locator('.sidebar').getByRole('link', { name }).click()
  await button(desk.page, tab).click()
}

export async function spendExperience(desk) {
  const { page } = desk
  await desk.show('Герои')
  await page.getByRole('link', { name: 'Выдать опыт' }).click()
  await fill(page, { Опыт: 60, Причина: 'Руины' })
  await button(page, 'Выдать').click()

  const shop = page.getByRole('form', { name: 'Потратить опыт' })
  for (const [name, level, quote] of [
    ['Ирма', 20, /37.*23/s],
    ['Тален', 16, /29.*449/s],
  ]) {
    await openHero(desk, name, 'Опыт')
    await fill(shop, { 'До уровня': level })
    await expect(shop).toContainText(quote)
    await button(shop, 'Купить').click()
  }
  await choose(shop, 'Повысить', '«Огненный шар» (5)')
  await expect(shop).toContainText(/4 → 5.*применени/s)
  await shoot(desk, 'week-experience')
}

export async function post(desk) {
  const { page } = desk
  const copied = () => desk.app.evaluate(({ clipboard }) => clipboard.readText())
  const clicks = await countingClicks(desk, async () => {
    await desk.show('Пост')
    await fill(page, { 'Текст поста': 'Утро было серым.' })
    await enter(page, 'О чём спросили', 'куда едем дальше?')
    await desk.settle()
    await button(page, 'Всё в пост').click()
    await expect(page.getByRole('textbox', { name: 'Текст поста' })).toContainText(
      /Утро было серым.*куда едем/s,
    )
    await shoot(desk, 'week-post')
    await button(page, 'Скопировать пост').click()
    await expect.poll(copied).toContain('[spoiler]')
    await button(page, 'Отметить опубликованным').click()
  })
  expect(clicks).toBe(4)
  expect(await copied()).not.toMatch(new RegExp(`${SECRET}|137`))
}

export async function retcon(desk) {
  const { page } = desk
  const preview = page.locator('aside')
  await desk.show('Хроника')
  await button(page, 'История').click()
  await button(page, /16 ародуса, 06:00.*Марш/).click()
  await button(page, 'Вставить действие перед').click()
  await page.getByRole('application').waitFor()
  await openHero(desk, 'Тален', 'Снаряжение')
  await button(page, /^Свиток/).click()
  await button(page, 'Передать: Свиток').click()
  await choose(popover(page), 'Кому', 'Ирма')
  await button(popover(page), 'Передать').click()
  await button(page, 'Показать последствия').click()
  await expect(preview).toContainText(/Станут неверными посты: [^.]+\.[^.].*8 против 10, промах/s)
  await shoot(desk, 'week-retcon')
  await button(preview, 'Изменить прошлое').click()
  const correction = page.getByRole('region', { name: 'Составить поправку' })
  await expect(correction).toContainText('промах')
  await expect(correction).not.toContainText('— Оск')
  await shoot(desk, 'week-correction')
  await openHero(desk, 'Ирма', 'Снаряжение')
  await expect(page.locator('main')).toContainText(/Свиток.*Меч|Меч.*Свиток/s)
}

export async function retconRoute(desk) {
  const { page } = desk
  const preview = page.locator('aside')
  await desk.show('Хроника')
  await button(page, 'История').click()
  await button(page, /16 ародуса, 06:00.*Марш/).click()
  await button(page, 'Сделать иначе').click()
  await button(page, 'Показать всю карту').click()
  await desk.clickHex('0303')
  await page.keyboard.down('Shift')
  for (const label of ['0403', '0404', '0405', '0306']) await desk.clickHex(label)
  await page.keyboard.up('Shift')
  await button(page, /^Выступить/).click()
  // Only the three hexes by the river are new.
  await typeDice(desk, 2, 3, 5)
  await expect(page.locator('aside header')).toContainText('Руины')
  await button(page, 'Показать последствия').click()
  // The ride home crosses the ambush's hex, which must not hide the question.
  await expect(preview.locator('.card').first()).toContainText('0305')
  await expect(button(preview, 'Изменить прошлое')).toBeDisabled()
  await shoot(desk, 'week-river')
  await button(preview, 'Бой остаётся на месте').click()
  await expect(button(preview, 'Бой остаётся на месте')).toBeHidden()
  await shoot(desk, 'week-river-2')
  await button(preview, /^Убрать (шаг|все)/)
    .first()
    .click()
  await button(preview, 'Изменить прошлое').click()
  await expect(preview).toContainText('Выберите шаг')
  await desk.show('Встречи')
  await expect(page.getByRole('link', { name: /БР 7/ })).toHaveCount(1)
  await openHero(desk, 'Ирма', 'Снаряжение')
  await expect(page.locator('main')).toContainText('Меч')
}
