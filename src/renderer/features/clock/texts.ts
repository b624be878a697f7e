import { texts } from '../../i18n'

export const t = texts({
  clock: ['Game time', 'Игровое время'],
  pass: ['Let time pass', 'Пропустить время'],
  hours: ['Hours', 'Часов'],
  go: ['Wait', 'Ждать'],
  hint: [
    'Every group carries on with its orders. Time stops early where you are needed.',
    'Все группы продолжают выполнять приказы. Если понадобится мастер, время остановится раньше.',
  ],
  'stop.encounter': ['{group}: an encounter.', '{group}: встреча.'],
  'stop.arrived': ['{group}: arrived.', '{group}: цель достигнута.'],
  'stop.rested': ['{group}: the rest is over.', '{group}: отдых окончен.'],
  'stop.hungry': ['{group}: out of food.', '{group}: кончилась еда.'],
  'stop.blocked': ['{group}: the way is barred.', '{group}: путь закрыт.'],
  open: ['Open', 'Открыть'],
})
