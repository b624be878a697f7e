import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['Camp', 'Лагерь'],
  emptyTitle: ['Nobody to rest', 'Отдыхать некому'],
  emptyText: ['The party has no heroes yet.', 'В партии пока нет героев.'],
  addHero: ['Add a hero', 'Добавить героя'],
  until: ['{time}, until {end}', '{time}, до {end}'],
  'take.normal': ['Rest', 'Отдохнуть'],
  'take.long': ['Take a long rest', 'Устроить долгий отдых'],
  short: [
    'There is no food for {n, plural, one {# hero} other {# heroes}}. Choose who goes without.',
    'Не хватает еды на {n, plural, one {# героя} other {# героев}}. Выберите, кто останется без неё.',
  ],
  shortOfRations: [
    'There is no ration for {n, plural, one {# hero} other {# heroes}}. Give them game from the stores, or choose who goes without.',
    'Не хватает рационов на {n, plural, one {# героя} other {# героев}}. Выдайте дичь из запасов или выберите, кто останется без еды.',
  ],
  tooSoon: [
    'The last rest began less than {hours} hours ago. A party should not rest after every fight.',
    'С начала прошлого отдыха прошло меньше {hours} ч. Отдыхать после каждого боя не положено.',
  ],
  packedRations: [
    'A rest draws only on the party’s stores, and the heroes carry more: {things}.',
    'На отдыхе тратятся только припасы партии, а у героев лежит ещё: {things}.',
  ],
  pool: ['Add to the stores', 'Сложить в припасы'],
  packedStores: [
    'A rest draws only on the party’s stores, above. Enter there what the heroes carry: {things}.',
    'На отдыхе тратятся только припасы партии. Впишите в поля выше то, что лежит у героев: {things}.',
  ],
  withhold: ['Withhold spells and charges', 'Не возвращать заклинания и заряды'],

  eats: ['Eats', 'Еда'],
  'diet.ration': ['A ration', 'Рацион'],
  'diet.game': ['Game from the stores', 'Дичь из запасов'],
  'diet.none': ['Goes without', 'Без еды'],
  'diet.forage': ['Forages', 'Ищет еду'],
  'diet.share': ['Fed by {name}', 'Кормит {name}'],
  forageChance: ['{chance} to find food.', 'Шанс найти еду {chance}.'],
  goesHungry: [
    'There is no ration to fall back on: after a failure the rest brings nothing ({hp} HP, {fatigue}).',
    'Запасного рациона нет: при провале отдых ничего не даст (ОЗ {hp}, {fatigue}).',
  ],
  mayGoHungry: [
    'The spare rations will not do for every failure: then the rest may bring nothing ({hp} HP, {fatigue}).',
    'Запасных рационов на все провалы не хватит: тогда отдых может ничего не дать (ОЗ {hp}, {fatigue}).',
  ],
  ifLucky: ['The figures are for checks that succeed.', 'Числа даны на случай удачных проверок.'],
  forageOrRation: [
    '{chance} to find food; otherwise a ration.',
    'Шанс найти еду {chance}; иначе — рацион.',
  ],
  noGain: ['Without food the rest brings nothing.', 'Без еды отдых ничего не даёт.'],
  corruption: [
    'There is no mixture for this meal: it corrupts.',
    'На эту еду нет микстуры: будет порча.',
  ],

  does: ['Does', 'Занятие'],
  'activity.none': ['Only rests', 'Только отдых'],
  'activity.repair': ['Repairs', 'Починка'],
  'activity.craft': ['Crafts', 'Ремесло'],
  'activity.learn': ['Learns', 'Обучение'],
  'activity.hunt': ['Hunts', 'Охота'],
  'activity.other': ['Something else', 'Другое'],
  item: ['Item', 'Предмет'],
  nothingDamaged: ['Nothing is damaged.', 'Повреждённых вещей нет.'],
  repairHint: [
    'It takes tools and materials. Enchantments do not come back.',
    'Нужны инструменты и материалы. Чары не вернутся.',
  ],
  busy: ['Busy with “{subject}” until {time}.', 'Идёт работа «{subject}», до {time}.'],
  portions: ['Portions on a success', 'Порций при успехе'],
  huntChance: ['{chance} to bring game.', 'Шанс добыть дичь {chance}.'],
  what: ['What', 'Что именно'],
})
