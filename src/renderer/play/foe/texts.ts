import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['Bestiary', 'Бестиарий'],
  search: ['Find a foe by name or tag', 'Найти врага по имени или метке'],
  newFoe: ['New foe', 'Новый враг'],
  nothing: ['No such foe.', 'Такого врага нет.'],
  empty: [
    'The bestiary is empty. A name is enough to begin with.',
    'Бестиарий пуст. Для начала хватит имени.',
  ],
  name: ['Name of the foe', 'Имя врага'],
  tags: ['Tags, with commas between', 'Метки через запятую'],
  tagsColumn: ['Tags', 'Метки'],
  numbers: ['Numbers', 'Параметры'],
  howMany: ['How many', 'Сколько'],
  howManyOf: ['How many: {name}', 'Сколько: {name}'],
  asRolled: ['as rolled', 'по тексту'],
  foes: ['Foes', 'Враги'],
  addFoes: ['Add foes', 'Добавить врагов'],
})
