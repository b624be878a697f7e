import { button, choose, enter, expect, fill, group } from '../../support/desk'
import { clockOf, countingClicks, popover, shoot } from '../../support/scenes'

export const typeDice = async (desk, ...faces) => {
  for (const face of faces) await desk.typeDie(face, /^Выпало на/)
}

export async function travel(desk) {
  const { page } = desk
  const panel = page.locator('aside')
  await button(page, 'Свои кости').click()
  const clicks = await countingClicks(desk, async () => {
    await desk.dragOver('0502', '0505')
    await expect(panel.locator('header')).toContainText('0505')
    await desk.dragOver('0102', '0302')
    await expect(panel.locator('header')).toContainText('Дрезен')
    await desk.clickHex('0702')
    await choose(page, 'Приказ', 'Сбор трофеев')
    await desk.clickHex('0703')
    await button(page, 'Отдать приказ').click()
    await expect(panel.locator('header')).toContainText('0703')
    await desk.dragOver('0302', '0306')
    await expect(panel).toContainText(/22:00.*Тален.*0,3.*18:00.*22:00/s)
    await shoot(desk, 'week-forecast')
    await button(page, /^Выступить/).click()
  })
  expect(clicks).toBe(9)
  await typeDice(desk, 4, 11, 17, 7)
  await expect(clockOf(page)).toContainText('18:00')
  await shoot(desk, 'week-ambush')
  await enter(panel, 'Выручка', 150)
  await button(page, 'Принять').click()
  await expect(button(page, /^Разведчики/)).toContainText('0505')
}

export async function autoBattle(desk) {
  const row = (name) => desk.page.getByRole('row', { name })
  const paid = (units) =>
    expect(desk.page.getByRole('status').first()).toHaveText(`Оплачено ${units} из 7 БР`)
  async function spend(name, means) {
    await button(row(name), 'Заклинание, вещь').click()
    await button(popover(desk.page), means).click()
  }

  const first = await countingClicks(desk, async () => {
    await desk.page.getByRole('link', { name: /Партия · оплачено/ }).click()
    await spend('Тален', /^Огненный шар/)
    for (const face of [9, 1]) {
      await button(row('Ирма'), 'Ввести кость').click()
      await typeDice(desk, face)
    }
    await paid('3,5')
  })
  await desk.quit()
  const page = await desk.start()
  const rest = await countingClicks(desk, async () => {
    await button(row('Вейл'), '−14 ОЗ').click()
    await paid('4,5')
    await shoot(desk, 'week-auto-battle')
    await spend('Оск', /^Зелье/)
    await paid(6)
    await button(row('Оск'), /^Заряд/).click()
    await paid(7)
    await button(page, 'Закрыть встречу').click()
  })
  expect(first + rest).toBe(10)
  await expect(group(page, 'Ирма')).toContainText('58/65')
}

export async function fightBoss(desk) {
  const { page } = desk
  const panel = page.locator('aside')
  const row = (name) => group(page.getByRole('region', { name: 'Участники' }), name)
  const select = (name) => row(name).getByRole('button').first().click()
  async function strike(who, whom, faces, sum) {
    await select(who)
    await button(row(whom), `Цель: ${whom}`).click()
    await button(panel, 'Ввести кость').click()
    await typeDice(desk, ...faces)
    await expect(page.getByRole('list', { name: 'Ход боя' })).toContainText(sum)
  }

  await button(page, /^Выступить/).click()
  await expect(clockOf(page)).toContainText('22:00')
  await page.getByRole('link', { name: /^Гнездо/ }).click()
  await button(page, 'Разыграть на поле').click()
  await button(page, 'Ввести в бой').click()
  for (const foe of [/Врок/, /Дретч/]) await button(popover(page), foe).click()
  await page.keyboard.press('Escape')
  await select('Врок')
  await button(page, 'Фишка').click()
  await page.getByLabel('Босс').click()
  await page.keyboard.press('Escape')
  await select('Вейл')
  await button(panel, 'Скрытность').click()
  await button(panel, /Тихий шаг/).click()
  await button(panel, 'Ввести кость').click()
  await typeDice(desk, 9)

  await button(page, 'Начать бой').click()
  await strike('Врок', 'Ирма', [9, 7, 7], '18 − max(7, 10) = 8; ОЗ 58 → 50')
  await button(page, 'Конец хода').click()
  await strike('Вейл', 'Врок', [19, 6], '6 × 4 − 5 = 19')
  await shoot(desk, 'week-boss')
  await button(page, 'Конец хода').click()
  await strike('Дретч', 'Тален', [8, 10], '13 − 4 = 9; ОЗ 40 → 31')
  await button(page, 'Закончить бой').click()
  await button(page, 'Закрыть встречу').click()
}

export async function camp(desk) {
  const { page } = desk
  await button(page, 'Отдых').click()
  const rest = page.getByRole('form', { name: 'Обычный отдых' })
  await choose(group(rest, 'Оск'), 'Еда', 'Без еды')
  await shoot(desk, 'week-camp')
  await button(rest, /^Отд/).click()
  await expect(clockOf(page)).toContainText('17 ародуса 4713 · 06:00')
  await desk.show('Карта')
  await expect(group(page, 'Ирма')).toContainText('65/65')
  await expect(group(page, 'Тален')).toContainText(/утомление\s*40\/40/)
}

export async function craft(desk) {
  const { page } = desk
  await fill(page, { 'В гекс': '0302' })
  await button(page, /^Выступить/).click()
  await typeDice(desk, 2, 3, 4, 5)
  await expect(page.locator('aside header')).toContainText('Дрезен')

  await desk.show('Ремесло')
  await choose(page, 'Кто работает', 'Ирма')
  for (const part of ['Сталь 6', 'Дерево 2', 'Оружие 2']) await button(page, part).click()
  await expect(page.getByRole('radiogroup')).toContainText(/Искусная\s*45\s%\s*против 30/)
  await page.getByRole('radio', { name: 'Искусная' }).check()
  await fill(page, { Название: 'Меч', 'Кости урона': '1к8', Прочность: 10, Масса: 3 })
  await button(page, 'Ввести кость').click()
  await typeDice(desk, 15)
  const bench = page.getByRole('region', { name: 'Предмет' })
  for (const step of ['к8 → к10', 'к10 → к12', 'Добавить к4']) await button(bench, step).click()
  await expect(bench).toContainText('Меч (33 ур.) / Оружие / 1к12+1к4 / 10 / 3')
  await shoot(desk, 'week-sword')

  await button(page, 'Зачарование').click()
  await choose(page, 'Кто работает', 'Тален')
  await choose(page, 'Предмет', 'Меч (Ирма)')
  await page.getByRole('combobox', { name: 'Заклинание' }).selectOption({ index: 1 })
  await button(page, 'Бросить и зачаровать').click()
  await typeDice(desk, 19)
  await expect(page.getByText('Сложность 42')).toBeVisible()
  await button(page, 'Обучение').click()
  await fill(page, { Название: 'Искра' })
  await button(page, 'Начать обучение').click()
  await shoot(desk, 'week-lesson')
}
