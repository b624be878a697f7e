import { texts } from '@renderer/i18n'

export const t = texts({
  newSession: ['New session', 'Новая сессия'],
  emptyTitle: ['No sessions yet', 'Сессий пока нет'],
  emptyText: [
    'A session has a checklist while you prepare it, and a recap once it is played.',
    'Пока сессия готовится, у неё есть список дел, а когда сыграна — итоги.',
  ],
  name: ['Name of the session', 'Название сессии'],
  planned: ['planned', 'в планах'],
  running: ['running', 'идёт'],
  start: ['Start', 'Начать'],
  resume: ['Resume', 'Продолжить'],
  end: ['End', 'Закончить'],
  present: ['Who took part', 'Кто участвует'],
  checklist: ['To prepare', 'Подготовить'],
  newItem: ['Something to prepare', 'Что подготовить'],
  recap: ['Recap', 'Итоги'],
  distance: ['The party went {hexes} in {time}.', 'Партия прошла {hexes} за {time}.'],
  fights: ['Fights: {list}.', 'Бои: {list}.'],
  experience: ['Experience: {list}.', 'Опыт: {list}.'],
  loot: ['Loot: {list}.', 'Добыча: {list}.'],
  entries: [
    '{n, plural, one {Its # entry} other {Its # entries}}',
    '{n, plural, one {# запись} many {# записей} other {# записи}}',
  ],

  awaited: ['Waiting for', 'Ждём от игроков'],
  newRequest: ['What you asked for', 'О чём спросили'],
  whom: ['Whom', 'Кого'],
  everyone: ['Everyone', 'Все'],
  link: ['Link to the post', 'Ссылка на пост'],
  openPost: ['Open the post', 'Открыть пост'],
  since: ['Since', 'С какого дня'],
  answered: ['Answered: {what}', 'Ответ получен: {what}'],
  days: [
    '{n, plural, =0 {today} one {# day} other {# days}}',
    '{n, plural, =0 {сегодня} one {# день} many {# дней} other {# дня}}',
  ],
})
