import { texts } from '../../i18n'

export const t = texts({
  'purpose.free': ['Roll', 'Бросок'],
  'purpose.event': ['Event die', 'Кость встречи'],
  'purpose.table': ['Encounter table', 'Таблица встреч'],
  'purpose.rating': ['Battle rating', 'Боевой рейтинг'],
  'purpose.autoBattle': ['Auto-battle roll', 'Бросок в автобое'],
  'purpose.check': ['Check', 'Проверка'],
  'purpose.hit': ['To hit', 'На попадание'],
  'purpose.save': ['Save', 'Спасбросок'],
  'purpose.damage': ['Damage', 'Урон'],
  'purpose.healing': ['Healing', 'Лечение'],
  'purpose.stealth': ['Stealth', 'Скрытность'],
  'purpose.notice': ['To notice', 'Заметить'],
  face: ['Face of the {die}', 'Выпало на {die}'],
  total: ['Or the total, with {bonus}', 'Или сумма с {bonus}'],
  soFar: ['So far: {faces}', 'Уже введено: {faces}'],
  use: ['Use it', 'Принять'],
  rollHere: ['Roll here', 'Бросить здесь'],
  typeIt: ['Type the die', 'Ввести кость'],
  range: ['From {min} to {max}, {mean} on average', 'От {min} до {max}, в среднем {mean}'],
  outcome: [
    '{total}: {exactly}; this or more: {atLeast}',
    '{total}: {exactly}; не меньше: {atLeast}',
  ],
})
