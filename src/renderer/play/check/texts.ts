import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['A check for several heroes', 'Общая проверка'],
  hero: ['Hero', 'Герой'],
  rolls: ['Rolls', 'Бросок'],
  chance: ['Chance', 'Шанс'],
  dice: ['Their dice', 'Кости игрока'],
  diceOf: ['Dice: {name}', 'Кости: {name}'],
  here: ['rolled here', 'бросок здесь'],
  hint: [
    'Type faces or paste the forum’s lines; several lines fill several rows. An empty row is rolled here.',
    'Введите выпавшее или вставьте строки с форума: несколько строк займут несколько рядов. Пустой ряд бросается здесь.',
  ],
  together: ['At least one: {any}. All: {all}.', 'Хотя бы один успех: {any}. У всех: {all}.'],
  label: ['What for', 'Ради чего'],
  roll: ['Roll for {n}', 'Бросить за {n, plural, one {# героя} other {# героев}}'],
  passed: ['Succeeded: {n} of {max}.', 'Успех: {n} из {max}.'],
})
