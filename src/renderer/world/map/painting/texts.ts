import { texts } from '@renderer/i18n'

export const t = texts({
  paintHint: [
    'Drag to paint; a stroke is one step of undo. Pan with the right or middle button.',
    'Рисуйте перетаскиванием; один мазок — один шаг отмены. Карту двигает правая или средняя кнопка.',
  ],
  shape: ['Shape', 'Способ'],
  'shape.brush': ['Brush', 'Кисть'],
  'shape.line': ['Line', 'Линия'],
  'shape.fill': ['Fill', 'Заливка'],
  brushSize: ['Brush size', 'Размер кисти'],
  eraser: ['Eraser', 'Ластик'],
  draw: ['Draw', 'Рисовать'],
  reveal: ['Reveal', 'Открыть'],
  hide: ['Hide', 'Скрыть'],

  newTerrain: ['New terrain', 'Новая местность'],
  colour: ['Colour', 'Цвет'],
  hoursToCross: ['Hours to cross', 'Часов на гекс'],
  passable: ['Passable', 'Проходима'],

  newZone: ['New zone', 'Новая зона'],
  eventFrom: ['Event on d20 from', 'Встреча на к20 от'],
  eventChance: ['An event in {chance} of hexes.', 'Встреча в {chance} гексов.'],
  table: ['Encounter table', 'Таблица встреч'],
  editTables: ['Edit the tables', 'Править таблицы'],
  safe: ['Safe: no event is rolled', 'Безопасна: встреч нет'],
  whereRings: [
    'For rings around a source of danger, open its hex under “Hexes and places”.',
    'Чтобы окружить источник опасности кольцами зон, откройте его гекс инструментом «Гексы и места».',
  ],

  ringsHint: [
    'Each ring becomes a zone. The first begins at this hex.',
    'Каждое кольцо станет зоной. Первое начинается в этом гексе.',
  ],
  ringName: ['Ring {n}', 'Кольцо {n}'],
  ringWidth: ['Width', 'Ширина'],
  addRing: ['One more ring', 'Ещё кольцо'],
  paintRings: ['Paint the rings', 'Нарисовать кольца'],
})
