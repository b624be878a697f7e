import { texts } from '@renderer/i18n'

export const t = texts({
  award: ['Award experience', 'Выдать опыт'],
  emptyText: [
    'Type each hero in as they are today. No purchase has to be replayed.',
    'Внесите героев такими, какие они сейчас. Повторять покупки за опыт не нужно.',
  ],
  spentXp: ['Spent experience', 'Распределённый опыт'],
  freeXp: ['Free experience', 'Свободный опыт'],
  freeXpShort: ['{n} XP free', 'свободно {n} опыта'],
  levelHint: [
    'Level follows from spent experience: type either.',
    'Уровень следует из распределённого опыта: введите одно из двух.',
  ],
  load: ['Load', 'Груз'],
  loadHint: [
    'Load is the mass of all that you do not list item by item.',
    'Груз — масса всего, что вы не вносите по предметам.',
  ],
  mythicLevel: ['Mythic level', 'Мифический уровень'],
  mythicRefresh: ['Charges return', 'Заряды возвращаются'],
  replaces: ['Replaces', 'Вместо героя'],
  nobody: ['Nobody', 'Никого'],
  create: ['Add the hero', 'Добавить героя'],
  createMore: ['Add, then another', 'Добавить и ещё одного'],
  added: ['{name} is in the party.', '{name} в партии.'],

  tabs: ['Parts of the sheet', 'Разделы листа'],
  'tab.sheet': ['Sheet', 'Лист'],
  'tab.gear': ['Gear', 'Снаряжение'],
  'tab.xp': ['Experience', 'Опыт'],
  'tab.about': ['Notes and more', 'Заметки и прочее'],
  demon: ['A demon: needs no purifying mixture', 'Демон: очищающая микстура не нужна'],
  corrupted: ['Corrupted by unclean food', 'Порча от нечистой пищи'],

  attributes: ['Attributes', 'Первичные характеристики'],
  derived: ['Derived values', 'Вторичные характеристики'],
  base: ['Base value', 'Базовое значение'],
  overridden: ['set by hand', 'задано вручную'],

  changeHp: ['Hurt or heal', 'Урон или лечение'],
  amount: ['Hit points', 'Очки здоровья'],
  hurt: ['Hurt', 'Ранить'],
  heal: ['Heal', 'Вылечить'],
  setFatigue: ['Set fatigue', 'Задать усталость'],
  hoursAtLevel: ['Hours moved', 'Часов в пути'],
  busy: ['{subject}, until {time}', '{subject}, до {time}'],

  reserves: ['Casts, uses and charges', 'Заклинания, приёмы и заряды'],
  spend: ['Spend one: {name}', 'Потратить: {name}'],
  regain: ['Return one: {name}', 'Вернуть: {name}'],
  newCounter: ['New counter', 'Новый счётчик'],
  counterMax: ['Maximum', 'Максимум'],
  counterRefresh: ['Returns', 'Возвращается'],
  counterLevel: ['Level in an auto-battle', 'Уровень в автобое'],
  effects: ['Effects', 'Эффекты'],
  wholeGroup: ['The whole group', 'Вся группа'],

  'warning.cannotWalk': [
    'Over twice the capacity: can ride, but cannot walk.',
    'Груз больше двух ГР: ехать можно, идти нельзя.',
  ],
  'warning.noCasts': [
    'Level {level} spells get no casts. As written, the formula divides magic points by five times the level, and runs out early.',
    'Заклинания {level} уровня применить нельзя: по тексту ОМ делятся на пятикратный уровень, и применения быстро кончаются.',
  ],
  'warning.aboveParent': [
    '“{name}” is above its skill or item, which is at level {limit}.',
    '«{name}» выше своего навыка или предмета ({limit} ур.).',
  ],
  'warning.tooManyAbilities': [
    '“{name}” holds more spells and techniques than the {limit} that mind points allow.',
    'В навыке «{name}» больше заклинаний и приёмов, чем позволяют ОР ({limit}).',
  ],
  'warning.tooManyFeatures': [
    '“{name}” has more features than the {limit} that its level has earned.',
    'У навыка «{name}» больше особенностей, чем даёт его уровень ({limit}).',
  ],
  'warning.othersArtifact': [
    '“{name}” is another hero’s personal artifact, and will return to them.',
    '«{name}» — личный артефакт другого героя и вернётся к владельцу.',
  ],
  'warning.penaltyUnstated': [
    '“{name}” is poor work and should have a penalty. State it on the item.',
    'За выделку предмета «{name}» положен штраф. Впишите его в предмет.',
  ],
  'warning.slotFull': [
    '{slot}: there is room for only {room}.',
    '{slot}: можно носить не больше {room}.',
  ],
  'warning.ringsWithGloves': [
    'Rings and gloves do not go together.',
    'Кольца и перчатки не носят вместе.',
  ],
  'warning.bracersWithArmour': ['Armour has its own bracers.', 'У доспеха свои наручи.'],
  'warning.bootsWithHeavyArmour': [
    'Heavy armour has its own boots.',
    'У тяжёлого доспеха своя обувь.',
  ],
  'warning.beltFull': ['The belt holds four things.', 'На поясе помещаются четыре предмета.'],
  'warning.notForBelt': ['The belt is for consumables.', 'На пояс вешают только расходники.'],
  'slot.armour': ['Armour', 'Доспехи'],
  'slot.head': ['Head', 'Голова'],
  'slot.neck': ['Neck', 'Шея'],
  'slot.cloak': ['Cloaks', 'Плащи'],
  'slot.belt': ['Belts', 'Пояса'],
  'slot.bracers': ['Bracers', 'Наручи'],
  'slot.gloves': ['Gloves', 'Перчатки'],
  'slot.rings': ['Rings', 'Кольца'],
  'slot.boots': ['Boots', 'Обувь'],
  stores: ['Stores', 'Припасы'],
})
