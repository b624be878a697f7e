import { texts } from '../../i18n'

export const t = texts({
  route: ['Route: {to}', 'Маршрут: {to}'],
  pickDestination: [
    'Click a hex on the map to plan a route.',
    'Щёлкните гекс на карте, чтобы проложить путь.',
  ],
  moving: ['{time} on the move', '{time} в пути'],
  arrival: ['arrival, {day}', 'прибытие, {day}'],
  anyEvent: ['at least one event', 'хотя бы одна встреча'],
  anyEventWorking: [
    'One less the chance that every hex is quiet: {working}',
    'Единица минус шанс, что тихо в каждом гексе: {working}',
  ],
  expected: ['{n} expected', 'встреч около {n}'],
  tires: ['{names}: {level} at {hex}, {time}.', '{names}: {level} в гексе {hex}, {time}.'],
  exhausted: [
    '{names}: already exhausted. Rest first?',
    '{names}: уже без сил. Сначала отдохнуть?',
  ],
  busy: ['{names}: work is not finished.', '{names}: работа не закончена.'],
  unpainted: [
    '{hexes} in no danger zone: you will be asked for the BR of a fight there.',
    'Вне зон опасности: {hexes}. БР боя там придётся назвать самому.',
  ],
  march: ['March', 'Выступить'],
  oneHex: ['One hex', 'Один гекс'],
  order: ['Give the order', 'Отдать приказ'],
  orderHint: ['The squad moves as time passes.', 'Отряд пойдёт, когда пойдёт время.'],
  rest: ['Rest', 'Отдых'],
  dropRoute: ['Drop the route', 'Отменить маршрут'],
})
