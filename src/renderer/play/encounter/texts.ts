import { texts } from '@renderer/i18n'

export const t = texts({
  open: ['Open', 'Открытые'],
  closed: ['Past', 'Прошедшие'],
  newEncounter: ['New encounter', 'Новая встреча'],
  emptyTitle: ['No encounters yet', 'Встреч пока не было'],
  emptyText: [
    'They come up on the march and wait here for as long as the players take. You can start one yourself.',
    'Они выпадают на марше и ждут здесь, пока игроки отвечают. Встречу можно начать и самому.',
  ],
  title: ['Encounter name', 'Название встречи'],
  hex: ['hex {at}', 'гекс {at}'],
  zone: ['zone “{name}”', 'зона «{name}»'],
  needsRating: [
    'This fight has no battle rating yet. Give it one to begin.',
    'У этого боя ещё нет БР. Задайте его, чтобы начать.',
  ],
  squadHint: [
    'The rules have no mass combat: you decide the outcome and the losses.',
    'Массового боя в правилах нет: исход и потери решаете вы.',
  ],

  proposal: ['The event that came up', 'Выпавшая встреча'],
  proposalHint: [
    'The players know nothing of this event until you accept it or play it.',
    'Игроки не знают об этой встрече, пока вы её не примете или не начнёте играть.',
  ],
  accept: ['Accept', 'Принять'],
  reroll: ['Reroll', 'Переброс'],
  replace: ['Replace', 'Заменить'],
  dismiss: ['Dismiss', 'Убрать'],
  prepared: ['Prepared', 'Готовые'],
  nothingToOffer: [
    'There is no table row or prepared encounter yet. Add them in the Atlas.',
    'Пока нет ни строк в таблицах, ни готовых встреч. Добавьте их в «Атласе».',
  ],
  noTable: [
    '{zone} has no table. Name the fight yourself, or give the zone one and reroll.',
    'У зоны «{zone}» нет таблицы. Назовите бой сами либо выберите таблицу и перебросьте.',
  ],
  noRowFits: [
    'The table of {zone} has no row for this hex and hour. Add one and reroll, or name the fight yourself.',
    'В таблице зоны «{zone}» нет подходящей строки. Добавьте её и перебросьте либо назовите бой сами.',
  ],
  forceLosses: ['Enemy losses', 'Потери врага'],
  routed: ['The enemy is routed and leaves the map', 'Враг разбит и уходит с карты'],

  fightItOut: ['Fight on the board', 'Разыграть на поле'],
  toBoard: ['To the board', 'К полю боя'],
  ending: ['How it ends', 'Чем кончается'],
  outcome: ['Outcome', 'Исход'],
  xp: ['Experience, each', 'Опыт каждому'],
  lootTo: ['Who takes the things', 'Кто берёт вещи'],
  toBaggage: ['The party’s baggage', 'Обоз партии'],
  treasure: ['To the treasury', 'В казну'],
  promised: [
    'This is the reward that you prepared, with its dice rolled. Change it as you like.',
    'Это награда из вашей заготовки, кости уже брошены. Её можно поправить.',
  ],
  loot: ['Loot, an item a line', 'Добыча, по предмету в строке'],
  losses: ['Losses', 'Потери'],
  salvage: ['Leave the field for salvagers', 'Оставить поле сборщикам трофеев'],
  wears: ['{name} ({hero}) is damaged by wear', '{name} ({hero}) повреждается от износа'],
  unpaid: ['The rating is not paid in full.', 'БР оплачен не полностью.'],
  finish: ['Close the encounter', 'Закрыть встречу'],
  reopen: ['Reopen', 'Открыть снова'],
  rewarded: ['{n} experience each', 'по {n} опыта'],
  unrewarded: ['no experience awarded yet', 'опыт ещё не выдан'],
  takings: ['Takings from the field', 'Выручка с поля боя'],
  collect: ['Put in the treasury', 'Внести в казну'],
  salvageWaits: ['salvage', 'трофеи'],
})
