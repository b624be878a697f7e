import { texts } from '../../i18n'

export const t = texts({
  title: ['Chronicle', 'Хроника'],
  compose: ['A line for the chronicle, or a roll: 1d20+7', 'Запись в хронику или бросок: 1к20+7'],
  write: ['Write', 'Записать'],
  roll: ['Roll', 'Бросить'],
  keepSecret: ['GM only', 'Только мастеру'],
  all: ['Read it all', 'Читать всю'],
  emptyTitle: ['Nothing has happened yet', 'Пока ничего не случилось'],
  emptyText: [
    'Marches, fights and rests write themselves here. Begin with a line of your own.',
    'Переходы, бои и привалы записываются сюда сами. Начните с собственной строки.',
  ],
  count: [
    '{n, plural, one {# entry} other {# entries}}, newest first',
    '{n, plural, one {# запись} many {# записей} other {# записи}}, новые сверху',
  ],
})
