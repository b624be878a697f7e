import { button, choose, enter, expect, fill } from '../../support/desk'
import { markScan, scan } from '../../support/scan'
import { keepFair, offer, popover, shoot } from '../../support/scenes'

export const SECRET = 'Бафомет'

const sheetOf = (name, scores, spent, load, rest) =>
  [
    `[b]${name}[/b]`,
    ...['Сила', 'Ловкость', 'Выносливость', 'Интеллект', 'Мудрость', 'Харизма'].map(
      (attribute, index) => `${attribute}: ${scores[index]}`,
    ),
    `Распределённый опыт: ${spent}`,
    `Прочий груз: ${load}`,
    'Мифические заряды: 1',
    '',
    ...rest,
  ].join('\n')

const SHEETS = [
  sheetOf('Ирма', [13, 11, 13, 10, 9, 10], 450, 20, ['Ремесло (18 ур.)']),
  sheetOf('Тален', [6, 10, 8, 10, 25, 12], 420, 12, [
    'Магия огня (14 ур.)',
    'Заклинание: Огненный шар (5 ур.)',
    'Заклинание: Пламя (4 ур.)',
    '',
    'Свиток (2 ур.) / Расходник / – / 1 / Лёгкий / × 3',
  ]),
  sheetOf('Вейл', [9, 15, 9, 10, 10, 8], 410, 8, [
    'Кинжалы (14 ур.)',
    '',
    'Тихий шаг (12 ур.)',
    '',
    'Кинжал / Оружие / 1к6 / 8 / 1',
  ]),
  sheetOf('Оск', [10, 8, 10, 10, 20, 14], 400, '14,9', [
    'Зелье (3 ур.) / Расходник / – / 1 / Лёгкий',
  ]),
]

export async function drawMap(desk) {
  const { page } = desk
  await enter(page, 'Название кампании', 'Пятый поход')
  await keepFair(desk)
  await fill(page, { 'Название карты': 'Язва' })
  await shoot(desk, 'week-empty')
  await button(page, 'Моя картинка').click()
  await desk.chooseFile(button(page, 'Выбрать картинку'), 'карта.png', scan())
  await expect(button(page, 'Подогнать сетку')).toBeDisabled()
  await markScan(desk)
  await fill(page, { 'Гекс под меткой 1': '0202', 'Гекс под меткой 2': '1510' })
  await shoot(desk, 'week-fitting')
  await button(page, 'Подогнать сетку').click()
  await expect(page.locator('aside')).toContainText('Размер: 16 × 11', { ignoreCase: true })
  await shoot(desk, 'week-picture')
  await button(page, 'Зоны опасности').click()
  await enter(page, 'Новая зона', 'Порубежье')
  await fill(page, { 'Наибольший БР': 8 })
  await button(page, 'Заливка').click()
  await desk.clickHex('0505')
  await shoot(desk, 'week-zones')

  await enter(page, 'Найти гекс', '0302')
  await enter(page, 'Новое место здесь', 'Дрезен')
  await enter(page, 'Найти гекс', '0306')
  await enter(page, 'Новое место здесь', 'Руины')
  await fill(page.getByRole('region', { name: 'Руины' }), {
    'Открытые заметки': 'Старые стены',
    'Тайные заметки, только мастеру': SECRET,
  })
  await enter(page, 'Новая встреча здесь', 'Гнездо')
  await fill(page, { 'Боевой рейтинг': 9 })
  await shoot(desk, 'week-ruin')
  await button(page, 'Показать всю карту').click()
}

export async function pasteHeroes(desk) {
  const { page } = desk
  const dialog = page.getByRole('dialog')
  for (const sheet of SHEETS) {
    await offer(page, 'paste', sheet)
    await expect(dialog).toContainText('Сила')
    await expect(dialog).not.toContainText('понят')
    await button(dialog, 'Импортировать').click()
    await expect(dialog).toBeHidden()
  }
  await shoot(desk, 'week-hero')
  await button(page, 'Поставьте партию на карту').click()
  await button(page, 'Показать всю карту').click()
  await desk.clickHex('0302')
  await expect(button(page, 'Поставьте партию на карту')).toBeHidden()
  await button(page, 'Припасы').click()
  await enter(popover(page), 'Рационы', 3)
  await page.keyboard.press('Escape')
}

export async function writeFoes(desk) {
  const { page } = desk
  for (const [name, stats, move, dice] of [
    ['Дретч', { 'Очки здоровья': 12 }, 'Когти', '1к12+3'],
    [
      'Врок',
      { 'Очки здоровья': 137, Уклонение: 12, 'Физическая сопротивляемость': 5 },
      'Споры',
      '2к8+4',
    ],
  ]) {
    await desk.show('Атлас')
    await page.getByRole('link', { name: 'Бестиарий' }).click()
    await enter(page, 'Новый враг', name)
    await fill(page, stats)
    await enter(page, 'Новая атака или способность', move)
    await fill(page, { Кости: dice })
  }
  await choose(page, 'Урон или лечение', 'Смешанный')
  await shoot(desk, 'week-foe')
}

export async function raiseSquads(desk) {
  const { page } = desk
  for (const [name, hex] of [
    ['Разведчики', '0502'],
    ['Сборщики', '0702'],
    ['Конвой', '0102'],
  ]) {
    await desk.show('Отряды')
    await enter(page, 'Новый отряд', name)
    await fill(page, { Численность: 8, Рационы: 40 })
    await page.getByLabel('Бросает встречи в пути').uncheck()
    await page.getByRole('link', { name: 'Поставить на карту' }).click()
    await desk.clickHex(hex)
    await expect(page.locator('aside header')).toContainText(hex)
  }
}
