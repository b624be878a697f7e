import { expect, test } from '../support/desk'
import { beginTour, TOURS } from '../support/touring'

const PAGES = {
  chronicle: [
    ['sessions', 'Sessions', 'Сессии'],
    ['history', 'History', 'История'],
  ],
  squads: [['squad', 'Grey Scouts', 'Серые следопыты']],
  prep: [
    ['place', 'Cinder Keep', 'Пепельный форт'],
    ['people', 'People', 'Персонажи'],
    ['factions', 'Factions', 'Фракции'],
    ['quests', 'Quests', 'Задания'],
    ['rumours', 'Rumours', 'Слухи'],
    ['tables', 'Tables', 'Таблицы'],
    ['deadlines', 'Deadlines', 'Сроки'],
    ['calendar', 'Calendar', 'Календарь'],
    ['bestiary', 'Bestiary', 'Бестиарий'],
    ['foe', 'Soot acolyte', 'Послушник сажи'],
    ['prepared', 'Prepared', 'Заготовки'],
  ],
}

const DIALOGS = [
  ['import', 'Import', 'Импорт'],
  ['export', 'Export', 'Экспорт'],
  ['backups', 'Backups', 'Резервные'],
  ['players', 'Player view', 'Вид для игроков'],
]

for (const tour of TOURS) {
  test(`every screen fits, in ${tour.language}`, async ({ desk }) => {
    const { page, named, look } = await beginTour(desk, tour)
    await look('welcome')
    await page.getByRole('button', { name: /Gekokujo/ }).click()
    await page.getByRole('application').waitFor()
    await look('map')
    for (const [key, name] of Object.entries({
      t: 'terrain',
      z: 'zones',
      s: 'setup',
      i: 'inspector',
    })) {
      await page.keyboard.press(key)
      if (key === 'i') await desk.clickHex('2114')
      await look(`map-${name}`)
    }
    await named('button', 'Layers and legend', 'Слои и легенда').click()
    await look('map-legend')
    await page.keyboard.press('Escape')
    await page.keyboard.press('r')
    await named('button', 'Timeline', 'Лента времени').click()
    await desk.clickHex('1512')
    await look('map-timeline')

    await page.keyboard.press('Control+2')
    await look('party')
    await named('link', 'Vesna', 'Весна').click()
    await look('sheet')
    await named('button', 'Check: School', 'Проверка: Школа').click()
    await look('check')
    await page.keyboard.press('Escape')
    await named('button', 'Gear', 'Снаряжение').click()
    await named('button', 'Rowan staff', 'Рябиновый посох').click()
    await look('gear')
    await named('button', 'Experience', 'Опыт').click()
    await look('experience')

    for (const [index, name] of [
      'squads',
      'past-fight',
      'no-fight',
      'camp',
      'workshop',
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
      if (name === 'workshop') {
        await named('button', 'Steel', 'Сталь').click()
        await named('button', 'Weapon 2', 'Оружие 2').click()
      }
      if (name === 'rules') await page.locator('summary').click()
      await look(name)
      for (const [key, ...phrase] of PAGES[name] ?? []) {
        await named(name === 'chronicle' ? 'button' : 'link', ...phrase).click()
        await look(key)
      }
    }

    await page.keyboard.press('Control+4')
    await named('button', 'Reopen', 'Открыть снова').click()
    await named('button', 'Delete line 5', 'Удалить: вклад 5').click()
    const undoOffer = page.getByText(/^(Undo|Отменить)$/)
    await expect(undoOffer).toBeVisible()
    await look('auto-battle')
    await named('button', 'Fight on the board', 'Разыграть на поле').click()
    await named('button', 'Begin the fight', 'Начать бой').click()
    expect(await undoOffer.count()).toBe(0)
    await named('button', 'Target: Soot acolyte 2', 'Цель: Послушник сажи 2').click()
    await look('fight')
    await page.keyboard.press('Control+k')
    await page.keyboard.type('4d6kh3')
    await look('palette')
    await page.keyboard.press('Escape')
    await page.keyboard.press('F1')
    await look('reference')
    await named('button', 'Shortcuts', 'Горячие клавиши').click()
    await look('keys')
    await page.keyboard.press('Escape')
    for (const [name, ...phrase] of DIALOGS) {
      await page.keyboard.press('Control+k')
      await page
        .getByRole('combobox')
        .last()
        .fill(phrase[tour.language === 'en' ? 0 : 1])
      await named('option', ...phrase).click()
      await look(name)
      if (name !== 'players') await page.keyboard.press('Escape')
    }
  })
}
