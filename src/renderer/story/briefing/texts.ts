import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['Where we left off', 'На чём остановились'],
  away: [
    '{n, plural, one {# day} other {# days}} since you were here',
    'Вас не было {n, plural, one {# день} many {# дней} other {# дня}}',
  ],
  lastPost: ['The last post', 'Последний пост'],
  noPost: ['Nothing is posted yet.', 'Постов ещё не было.'],
  quests: ['Open quests', 'Открытые задания'],
  noQuests: ['No quest is open.', 'Открытых заданий нет.'],
  due: ['What falls due', 'Ближайшие сроки'],
  nothingDue: ['No deadline is running.', 'Сроков нет.'],
  awaited: ['Who is awaited', 'Кого ждём'],
  nobody: ['Nobody: the move is yours.', 'Никого: ход за вами.'],
})
