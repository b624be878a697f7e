import type { Phrasebook } from '@wording/base/phrase'

/** What a line of a pasted sheet can be, in either game. */
export const LINE_KINDS = {
  name: ['Name', 'Имя'],
  scores: ['Attributes', 'Характеристики'],
  derived: ['Worked out here', 'Считается само'],
  heading: ['Heading', 'Заголовок'],
  skill: ['Skill', 'Навык'],
  feature: ['Feature', 'Особенность'],
  spell: ['Spell', 'Заклинание'],
  technique: ['Technique', 'Приём'],
  effect: ['Effect', 'Эффект'],
  counter: ['Counter', 'Счётчик'],
  item: ['Item', 'Предмет'],
  worn: ['Item, worn', 'Предмет, надет'],
  packed: ['Item, in the pack', 'Предмет, в рюкзаке'],
  money: ['Money', 'Деньги'],
  style: ['Style', 'Стиль'],
  perk: ['Perk', 'Перк'],
  weapon: ['Weapon', 'Оружие'],
  armour: ['Armour', 'Доспех'],
  ofuda: ['Ofuda', 'Офуда'],
  ritual: ['Ritual', 'Ритуал'],
  artifact: ['Artifact', 'Артефакт'],
  description: ['Description', 'Описание'],
  note: ['Note', 'Заметка'],
  skipped: ['Left out', 'Пропустить'],
  unread: ['Not understood', 'Не разобрано'],
} as const satisfies Phrasebook

export type LineKind = keyof typeof LINE_KINDS

export const COINS = {
  gold: ['Gold coins', 'Золотые монеты'],
  silver: ['Silver coins', 'Серебряные монеты'],
  copper: ['Copper coins', 'Медные монеты'],
  platinum: ['Platinum coins', 'Платиновые монеты'],
  ryo: ['Ryo', 'Рё'],
  koku: ['Koku', 'Коку'],
  bu: ['Bu', 'Бу'],
  mon: ['Mon', 'Мон'],
  zeni: ['Zeni', 'Дзэни'],
  coins: ['Coins', 'Монеты'],
} as const satisfies Phrasebook

/** Where the reader of a sheet has guessed. */
export const SHEET_DOUBTS = {
  lineAttached: [
    'Taken for the description of “{name}”: {text}',
    'Принято за описание для «{name}»: {text}',
  ],
  linePartlyRead: [
    'Read only in part, and also kept as a note: {text}',
    'Разобрано лишь отчасти и сохранено ещё и в заметке: {text}',
  ],
  lineNotThat: [
    'The line cannot be read as you say, and is kept as a note: {text}',
    'Так строку прочесть не удалось, она сохранена в заметке: {text}',
  ],
  linePrivate: [
    'Meant for the GM alone, so kept off the sheet: {text}',
    'Сказано только мастеру, поэтому в лист не внесено: {text}',
  ],
  wordsPrivate: [
    'What is meant for the GM alone goes only to the secret notes: {text}',
    'Сказанное только мастеру попадёт лишь в тайные заметки: {text}',
  ],
  privateStartUnknown: [
    'A copied page does not show where a private block starts. See that no line above “Recipients” is a secret.',
    'На скопированной странице не видно, где начинается приватный блок. Проверьте, нет ли тайн в строках выше «Получатели».',
  ],
  sheetPrivate: [
    'The whole sheet was sent privately. Once it is imported, the players’ handbook can show it.',
    'Весь лист прислан лично. После импорта он может попасть в книгу игроков.',
  ],
  lineStruck: [
    'Crossed out, so only kept as a note: {text}',
    'Зачёркнуто, поэтому сохранено только в заметке: {text}',
  ],
  lineNoted: [
    'It looks like a part of a list, but stands among prose and is only kept as a note: {text}',
    'Похоже на часть списка, но стоит среди рассказа и сохранено только в заметке: {text}',
  ],
  numberLoose: [
    'Not taken as a count, level or bonus ({numbers}): {text}',
    'Не учтено ни как количество, ни как уровень, ни как бонус ({numbers}): {text}',
  ],
  valueOdd: [
    '{value} is taken, though no more than {most} is expected here: {text}',
    'Взято {value}, хотя здесь ожидается не больше {most}: {text}',
  ],
  entryAgain: [
    '“{name}” is on the sheet twice, and both are taken: {text}',
    '«{name}» встречается в листе дважды, и взято оба раза: {text}',
  ],
  wordsLoose: [
    'Kept only as words, which change nothing on the sheet (“{words}”): {text}',
    'Сохранено только как слова и ничего в листе не меняет («{words}»): {text}',
  ],
  entryDouble: [
    'Taken as one entry, “{name}”, but it may be several: {text}',
    'Принято за одну запись, «{name}», но их может быть несколько: {text}',
  ],
  entryMeasure: [
    '“{name}” is taken for a thing, but may only measure or describe the one before it: {text}',
    '«{name}» принято за предмет, но может быть лишь мерой или описанием предыдущего: {text}',
  ],
  wordsAttached: [
    'What follows the comma is taken for the description of “{name}”: {text}',
    'Сказанное после запятой принято за описание для «{name}»: {text}',
  ],
  featureUnowned: [
    '“{name}” names no skill, so it is taken for an effect on the hero: {text}',
    'У «{name}» не назван навык, поэтому это принято за эффект на герое: {text}',
  ],
  notAttuned: [
    'Nothing says that “{name}” is attuned, so it is not: {text}',
    'Не сказано, что «{name}» сонастроен, поэтому он не сонастроен: {text}',
  ],
  nameGuessed: ['“{name}” is taken for the hero’s name.', '«{name}» принято за имя героя.'],
  experienceSpent: [
    '{spent} experience is taken as spent, and {free} as free besides it.',
    'Опыт {spent} принят за распределённый, а {free} — за свободный сверх него.',
  ],
  skillPossible: [
    '“{name}” is put in the list above it, but may be the next skill: {text}',
    '«{name}» отнесено к списку выше, но может быть следующим навыком: {text}',
  ],
  entryUnsure: [
    '“{name}” is on the sheet, though the hero may not have it: {text}',
    '«{name}» внесено в лист, хотя у героя этого, возможно, нет: {text}',
  ],
  kindGuessed: [
    'What “{name}” is was told only from where it stands: {text}',
    'Что такое «{name}», определено только по месту в листе: {text}',
  ],
  nameOdd: [
    '“{name}” is taken for a name, but does not look like one: {text}',
    '«{name}» принято за имя или название, но на него не похоже: {text}',
  ],
  nameMissing: ['The sheet gives no name.', 'В листе не найдено имя.'],
  thingsMissing: [
    'No things were found. See that none was taken for a skill or a note.',
    'Вещей не найдено. Проверьте, не приняты ли они за навыки или заметки.',
  ],
  skillsMissing: [
    'No skills were found. See that none was taken for a thing or a note.',
    'Навыков не найдено. Проверьте, не приняты ли они за вещи или заметки.',
  ],
  defenceGuessed: [
    '“{name}” has no bonus to defence, and is given +1.',
    'У «{name}» не указан бонус к защите; поставлен +1.',
  ],
  skillDoubted: [
    '“{name}” is taken for a skill, but may be a thing, a spell or a technique: {text}',
    '«{name}» принято за навык, но это может быть вещь, заклинание или приём: {text}',
  ],
  currentLeft: [
    'A current value is not taken from a sheet, so set it by hand: {text}',
    'Текущее значение из листа не берётся, поставьте его вручную: {text}',
  ],
  skillGuessed: ['“{name}” is taken for a skill: {text}', '«{name}» принято за навык: {text}'],
  itemGuessed: [
    '“{name}” is taken for a thing that is carried: {text}',
    '«{name}» принято за вещь: {text}',
  ],
  ownerGuessed: ['“{name}” is put under “{owner}”.', '«{name}» отнесено к «{owner}».'],
  levelGuessed: [
    '“{name}” has no level, and is given 1.',
    'У «{name}» не указан уровень; поставлен 1.',
  ],
  damageGuessed: [
    '“{name}” has no damage die, and is given a d6.',
    'У «{name}» не указана кость урона; поставлена к6.',
  ],
  diceMissing: [
    '“{name}” is taken for a weapon, and has no damage dice.',
    '«{name}» принято за оружие, и костей урона у него нет.',
  ],
  elementGuessed: [
    '“{name}” names no element for its damage, and is given Earth.',
    'У «{name}» не указан элемент урона; поставлена Земля.',
  ],
  sheetInThread: [
    'These are read as posts, though one holds a sheet. To take the sheet, paste it alone.',
    'Это прочитано как посты, хотя в одном из них есть лист. Чтобы взять лист, вставьте его отдельно.',
  ],
  threadInSheet: [
    'This is read as a sheet, though it has messages by several people. It may be a thread.',
    'Это прочитано как лист, хотя здесь есть сообщения разных людей. Возможно, это ветка.',
  ],
  sheetAnother: [
    'Another hero’s sheet is taken to begin at “{name}”.',
    'Со строки «{name}» начат лист другого героя.',
  ],
  gameGuessed: [
    'No scores show which game the sheet is for, so it is read as Gekokujo.',
    'По характеристикам не видно, для какой игры этот лист; он прочитан как Gekokujo.',
  ],
  natureGuessed: [
    'The style “{name}” names no element, and is given Wood.',
    'У стиля «{name}» не указан элемент; поставлено Дерево.',
  ],
  scoreGuessed: [
    'Of several numbers, {value} is taken, and what is worn adds to it: {text}',
    'Из нескольких чисел взято {value}, а надетое прибавится к нему: {text}',
  ],
  levelDiffers: [
    'The sheet says level {level}, but its spent experience is {spent}. The level follows the experience.',
    'В листе уровень {level}, а распределённого опыта {spent}. Уровень считается по опыту.',
  ],
  levelMissing: [
    'The sheet gives neither a level nor spent experience, so a new hero is of level 0.',
    'В листе нет ни уровня, ни распределённого опыта, поэтому у нового героя будет уровень 0.',
  ],
  notPutOn: [
    '“{name}” is not put on, since something listed before it takes its place.',
    'Предмет «{name}» не надет: его место занято тем, что записано раньше.',
  ],
  debtNoted: [
    'A debt is not taken from the purse, and is only kept as a note: {text}',
    'Долг не вычтен из кошелька и сохранён только в заметке: {text}',
  ],
  experienceFree: [
    '{free} experience does not make level {level}, so it is taken as free experience.',
    'Опыт {free} не даёт уровня {level} и принят за свободный.',
  ],
  elementDiffers: [
    'An element is written as {written}, but it is the lower of its pair, {lower}: {text}',
    'Элемент записан как {written}, но он равен меньшей из пары характеристик, {lower}: {text}',
  ],
} as const satisfies Phrasebook
