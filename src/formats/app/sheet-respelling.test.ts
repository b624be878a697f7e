import { expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'

const SCORES = 'Сила 8, Ловкость 12, Выносливость 10, Интеллект 18, Мудрость 16, Харизма 11'
const HERO = `Ирма\n${SCORES}\nУровень 1\n\n`
const CHARACTER = 'Мию\nОгонь 2, Вода 3, Дерево 2, Металл 1, Земля 2\n\n'
const STYLE = `${CHARACTER}Стиль Тени (Вода) 2\n`

/** Both are read alike, and the first with no more doubt than the second. */
function expectAlike(written, plain) {
  const [given, wanted] = [written, plain].map((text) => {
    const reading = read(text)
    expect(reading.characters).toHaveLength(1)
    return { ...reading.characters[0], note: '', warnings: warningsOf(reading) }
  })
  expect(given).toEqual(wanted)
  expect(given).not.toEqual({ ...read(HERO).characters[0], warnings: [] })
}

test.each([
  ['Навык\tУровень\nЛук\t5\nПлавание\t2', 'Навыки\nЛук 5\nПлавание 2'],
  [
    '[table][tr][td]Навык[/td][td]Ур.[/td][/tr][tr][td]Лук[/td][td]5[/td][/tr][/table]',
    'Навыки\nЛук 5',
  ],
  [
    'Навыки: Некромантия 9, Эвокация 6\n\n| Заклинание | Уровень | Навык |\n|-|-|-|\n| Шар | 6 | Эвокация |',
    'Навыки\nНекромантия 9\nЭвокация 6\nЗаклинание: Шар (6 ур.)',
  ],
  [
    'Предмет\tТип\tХарактеристика\tПрочность\tМасса\tКол-во\nЗелье\tРасходник\t\t1\tЛ\t2',
    'Зелье ×2 / Расходник / - / 1 / Л',
  ],
  [
    '[spoiler=Навыки]Обман 5[/spoiler][spoiler=Вещи]Мел 2[/spoiler]',
    'Навыки\nОбман 5\nВещи\nМел 2',
  ],
  [':: Навыки ::\nЛук 5\n--- Рюкзак ---\nПлащ', 'Навыки\nЛук 5\nВ рюкзаке\nПлащ'],
  [
    'II. Навыки\n•\t[[Стрельба|Лук]] 5\no\tПриём «Залп» (2 ур.)',
    'Навыки\nЛук 5\nПриём: «Залп» (2 ур.)',
  ],
  ['Навыки\nЛук 4 → 5 [11 xp]\nМеч 3+1=4', 'Навыки\nЛук 5\nМеч 4'],
  ['Деньги: 150 - 132 = 18 зм', '18 зм'],
  ['Пятьдесят золотых монет', '50 зм'],
  [
    'Бой (12 ур.). Особенность: Кулак. Приёмы: Шквал (8 ур.), Клюв (6 ур.)',
    'Бой (12 ур.)\nОсобенность: Кулак\nПриём: Шквал (8 ур.)\nПриём: Клюв (6 ур.)',
  ],
  [
    'Навыки: Двуручный меч 7, Ярость 5\nПриёмы от меча: Вихрь 4\nОсобенность ярости: Рёв',
    'Навыки\nДвуручный меч 7\nПриём: Вихрь 4\nЯрость 5\nОсобенность: Рёв',
  ],
  ['Вещи\nКислота, 2 шт. (1к8)\nМеч 1д6.', 'Вещи\nКислота х2 (1к8)\nМеч (1д6)'],
  ['Вещи\nДоспех, ФС 2 — надет\n6 бомб по 2к6', 'Вещи\nДоспех (ФС 2, надет)\nбомб х6 (2к6)'],
  [
    'Навыки\n1)Ковка 5\n2)Торг 5\nОсобенность (Ковка): Горн',
    'Навыки\nКовка 5\nОсобенность: Горн\nТорг 5',
  ],
  ['Вещи\nФонарь и 3 свечи', 'Вещи\nФонарь\nсвечи х3'],
  ['5х Бомба / бомба / 2к6 / 1 / Л', 'Бомба / бомба / 2к6 / 1 / Л / х5'],
  [
    'Кольцо / Кольцо / +1 УК / 4 / масса 1 [в рюкзаке]',
    'Кольцо / Кольцо / +1 УК / 4 / 1 (в рюкзаке)',
  ],
])('a hero’s %j', (written, plain) => expectAlike(HERO + written, HERO + plain))

test.each([
  ['Ирма\nСл 8 Лв 12 Вн 10 Ин 18 Мд 16 Хр 11\nУровень 2'],
  ['Ирма\nХарактеристики: 8/12/10/18/16/11 (сил/лов/вын/инт/муд/хар)\nУровень 2'],
  [`Ирма\n${SCORES.replace('8', '8 (-1)').replace('12', '12 (+1)')}\nУровень 1 → 2`],
  [`Имя;Ирма\nУровень;2\n${SCORES.replaceAll(', ', '\n').replaceAll(' ', ';')}`],
  [`обновила лист, проверь\nИрма. Волшебница, второй уровень\n${SCORES}`],
  [
    `[14.03.2024 22:41] Оля: Ирма\n[14.03.2024 22:42] Оля: ${SCORES}\n[14.03.2024 22:42] Оля: Уровень 2`,
  ],
  [`"Имя","Ирма"\nУровень,2\n${SCORES.replaceAll(', ', '\n').replaceAll(' ', ',')}`],
  [`Ирма 👩‍🔬\n${SCORES}\nУровень 2`],
  [`имя Ирма\nЭльфийка, 120 лет\n${SCORES}\nУровень 2`],
  [`---\ntags:\n  - герой\n---\n# Ирма\n:muscle: ${SCORES}\nУровень 2`],
  [`Оля, [14.05.2024 22:41]\nИрма\n${SCORES}\n\nОля, [14.05.2024 22:44]\nУровень 2`],
])('the head of %j', (written) => expectAlike(written, `Ирма\n${SCORES}\nУровень 2`))

test.each([
  ['Плут. Ур. 6, опыт 640 (из них 15 не потрачено)', { spentXp: 625, freeXp: 15 }],
  ['Уровень 10, миф. уровень 2, опыт в запасе 41', { level: 10, mythicLevel: 2, freeXp: 41 }],
  ['Уровень 11 | Опыт 1134 всего, 1120 вложено', { spentXp: 1120, freeXp: 14 }],
])('experience as %j', (line, figures) =>
  expect(read(`Ирма\n${line}\n${SCORES}`).characters).toMatchObject([figures]),
)

test.each([
  [`${CHARACTER}Навык\tТип\tУровень\nЯды\tширокий\t3`, `${CHARACTER}Навыки\nЯды (широкий) 3`],
  [`${CHARACTER}Навыки широкие: Науки – 4; Быт – 2`, `${CHARACTER}Широкие: Науки 4, Быт 2`],
  [`${CHARACTER}Навыки\nРитуалы ●\nОхота шир. 3`, `${CHARACTER}Навыки\nРитуалы 1\nОхота (Ш) 3`],
  [
    `${CHARACTER}Навыки\nОфуды (ур. 3)\nРитуалы — 2\nБег 1`,
    `${CHARACTER}Навыки: Офуды 3, Ритуалы 2, Бег 1`,
  ],
  [`${STYLE}Приём 1: Шаг\nТехника 2 ранга: Удар`, `${STYLE}Приём: Шаг\nПриём: Удар`],
  [`${STYLE}- Шар (улучшен до 2) — жжёт`, `${STYLE}- Шар (улучшен) — жжёт`],
  [`${CHARACTER}Вещи: мел\nXP: 4 unspent`, `${CHARACTER}Вещи: мел\nОпыт: 4`],
  [
    `${CHARACTER}Артефакты\nОко (носит)\nПрочее\nМел`,
    `${CHARACTER}Вещи\nОко (артефакт, носит)\nМел`,
  ],
  [CHARACTER.replace('Огонь', 'Стихии. Огонь'), CHARACTER],
  [`${CHARACTER}Перки\nЛевша\n\nСумка\nМел`, `${CHARACTER}Перки: Левша\nВещи: Мел`],
  [`${CHARACTER}Перки: Лис — хитёр; Обжора — ест`, `${CHARACTER}Перки\nЛис — хитёр\nОбжора — ест`],
  [`${CHARACTER}Вещи\n- Офуды:\n  - Жар ×3\n- Доска`, `${CHARACTER}Офуды: Жар ×3\nВещи: Доска`],
  [`${CHARACTER}Вещи\nСакэ, 2 бутыли\nЛук Вода*д8`, `${CHARACTER}Вещи\nСакэ х2\nЛук (Вода х д8)`],
])('a character’s %#', expectAlike)

test.each([
  ['Шлем (защита +2, не ношу)', { kind: 'armour', dice: 2, worn: false }],
  ['Офуда барьера (постоянная) — 2 шт.', { kind: 'ofuda', count: 2, lasting: true }],
  ['Артефакт: Око — видит духов. Носит на груди.', { kind: 'artifact', attuned: true }],
  ['Компас – артефакт, сонастроен. Ищет духов', { attuned: true, description: 'Ищет духов' }],
  ['Катана 3к8', { kind: 'weapon', die: 8 }],
])('%j', (line, part) =>
  expect(read(`${CHARACTER}Вещи\n${line}`).characters[0].parts).toMatchObject([part]),
)

test.each([
  ['дважды в день', 2],
  ['три раза до отдыха', 3],
])('a technique is used %s', (words, uses) =>
  expect(
    read(`${HERO}Меч (5 ур.)\nПриём: Вихрь (3 ур.) – ${words}`).characters[0].skills,
  ).toMatchObject([{ abilities: [{ uses }] }]),
)

test('a description keeps its own sums and words', () => {
  const words = ['Сложность 20+7=27', 'как заклинание третьего уровня, 1→2']
  const [{ abilities }] = read(
    `${HERO}Огонь (9 ур.)\nЗаклинание: Шар (7 ур.)\n${words[0]}\nЗаклинание: Луч (2 ур.) – ${words[1]}`,
  ).characters[0].skills
  expect(abilities.map(({ description }) => description)).toEqual(words)
})

test.each([
  [`${HERO}Вещи\n— нож (1к4), тёплый на ощупь`, 'wordsLoose'],
  [`${HERO}Вещи\n— нож (1к4), подарок деда`, 'entryMeasure'],
  [`${HERO}Вещи\nПорошок, 4 щепоти`, 'entryMeasure'],
  [`${HERO}Вещи\nКольцо (у ювелира)`, 'wordsLoose'],
  [`${HERO}Вещи\nМел\nПланы: поднять лук до пяти`, 'lineKept'],
  [`${HERO}Вещи\nМел\n\nСПУТНИЦА\nЛиса`, 'lineKept'],
  [`${HERO}Вещи\nМел\nМастер, зелье вычла`, 'lineKept'],
  [`${HERO}Вещи\nденег 14 зм, остальное пропила`, 'linePartlyRead'],
  [`${HERO}Навыки\nЛук 5\nСпасброски: Стойкость +1, Воля +4`, 'skillGuessed'],
  [`${HERO}Слава 1\nНавыки\nЛук 5`, 'lineKept'],
  [`${HERO}Навыки: Лук 5, Меч 5\n\nОсобенности\nЗоркость — видит далеко`, 'featureUnowned'],
  [`${HERO}Лук (5 ур.)\nМетко стреляет.\nЗоркость – видит далеко.`, 'kindGuessed'],
  [`${HERO}Меч / Оружие / 1к8 / 5 / 1\nВ нём заклинание: Луч.`, 'wordsLoose'],
  [`${HERO}Навыки\nЛук 5\n\nСпутник: волк Серко\nУкус 6`, 'lineNoted'],
  [`Ирма\n${SCORES}\nОпыт 280\nСвободно 6`, 'experienceSpent'],
  [`${HERO}Вещи\nМел\nКотелок\n\nОставила в городе\nКуб`, 'kindGuessed'],
  [`${HERO}Вещи\n- [x] верёвка`, 'wordsLoose'],
  [`${HERO}Наличные: 58 зм, ещё 500 лежит у казначея`, 'linePartlyRead'],
  [`${CHARACTER}Перки: Гордость, ~~Хромота~~ зажила`, 'linePartlyRead'],
  [
    `Оля, [14.05.2024 22:41]\nИрма\n${SCORES}\n\nМастер, [14.05.2024 22:44]\nПринято`,
    'sheetInThread',
  ],
  [
    `${HERO}Навыки\nМагия льда 9. Заклинания: Луч 1\nПроклятия 9. Заклинания: Сглаз 7`,
    'ownerGuessed',
  ],
  [`${CHARACTER}Перки: Левша\n\n${CHARACTER.replace('Мию', 'Сикигами')}`, 'sheetAnother'],
  [`Лис, 12.03.2026 14:05\nСтучу\n\nОля, 12.03.2026 14:09\n${HERO}`, 'threadInSheet'],
  [`${CHARACTER}Перки\nПроклятие — снято`, 'entryUnsure'],
  [`${CHARACTER}Вещи\nПечать барьера ×2`, 'wordsLoose'],
  [`${CHARACTER}Вещи\nНож (д4)`, 'elementGuessed'],
  [`${CHARACTER}Артефакт: Око`, 'notAttuned'],
  [`${STYLE}- Удар II — сильнее`, 'wordsLoose'],
  ['Нами\nНавыки: плавание 3, пение 2\nВещи: сеть', 'gameGuessed'],
])('what is not plain is told: %j', (text, code) => expect(warningsOf(read(text))).toContain(code))

test('a quoted cell of a saved spreadsheet keeps its commas and quotes', () => {
  const scores = SCORES.replaceAll(', ', '\n').replaceAll(' ', ',')
  const text = `Имя,Ирма\n${scores}\nПредмет,Кол-во,Описание\n"Меч ""Заря""",2,"старый, но острый"`
  expect(read(text).characters[0].items).toMatchObject([
    { name: 'Меч "Заря"', quantity: 2, description: 'старый, но острый' },
  ])
})
