import { expect, test } from 'vitest'
import { read, refusalTo, ROAD_TABLE, SHEET, warningsOf } from '../../../../tests/support/files'
import {
  DISCORD_CHAT,
  FORUM_PAGE,
  forumPost,
  TELEGRAM_CHAT,
} from '../../../../tests/support/threads'
import { isThread, readThread } from './read'

const brief = (text, known?) =>
  readThread(text, known).messages.map(({ names, text: words }) => [names.join('/'), words])
const only = (body) => readThread(`Весна\nspring\n02.11.2026 23:51\n${body}`).messages[0]

test('a forum’s page is known unasked, and split with its furniture left out', () => {
  const reading = read(FORUM_PAGE)
  expect(warningsOf(reading)).toEqual(['aroundThread'])
  expect(reading.posts).toMatchObject([
    { author: 'DungeonMaster', isGm: true, text: 'Двери нефа открыты. Что делаете?', number: 41 },
    {
      author: 'Весна',
      nickname: 'spring_77',
      time: '2026-11-02 23:51',
      text: 'Не торгуюсь с мёртвыми.\n\nСтавлю Стену пламени поперёк нефа',
      rolls: [],
    },
    {
      author: 'Миро Тихий',
      text: 'Лезу на колокольню, пока они заняты.',
      comment: 'завтра меня не будет',
      toGm: 'Кольцо настоятеля я оставил себе.\n\nНикому не говори.',
      rolls: [
        { faces: [9], bonus: 12, total: 21, comment: 'скрытность' },
        { faces: [10, 3, 1, 3, 9, 9], total: 35 },
      ],
    },
  ])
})

test.each([
  ['blank lines between all', (text) => text.replaceAll('\n', '\n\n')],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['hard spaces and indents', (text) => text.replaceAll(' ', '\u00a0').replaceAll('\n', ' \n\t')],
  [
    'no furniture',
    (text) => text.replace(/^(\+ = -|Ред.*|\d+|Стр.*|Прав.*|Игры.*|Пеп.*)(\n|$)/gm, ''),
  ],
  [
    'the nickname on the date’s line',
    (text) => text.replace(/\n(\w+)\n(?=0)/g, '\nАвтор: $1 [offline] , '),
  ],
])('a page reads the same with %s', (_, change) => {
  const gist = (text) =>
    read(text).posts.map(({ author, text: words, toGm, rolls }) => [
      author,
      `${words}|${toGm}`.replace(/\s+/g, ' '),
      rolls.map(({ faces }) => faces),
    ])
  expect(gist(change(FORUM_PAGE))).toEqual(gist(FORUM_PAGE))
})

test('in a chat, a bot’s roll is the asker’s', () => {
  expect(read(DISCORD_CHAT).posts).toMatchObject([
    { author: 'Весна', text: 'Прикрываю Миро.\nИ жду.' },
    { author: 'Миро', time: 'yesterday 23:55', text: 'Крадусь к алтарю' },
    { author: 'Миро', text: '', rolls: [{ faces: [9], comment: 'скрытность' }] },
    { author: 'Garrick', time: '2026-11-03 13:04', toGm: 'I am out of arrows.' },
  ])
})

test.each([
  TELEGRAM_CHAT,
  '[23:51] Весна: Прикрываю Миро.\n[23:52] Миро 🗡: Крадусь.\n1d20+12: 9 + 12 = 21',
  '[02.11.2026 23:51] Весна: Прикрываю Миро.\n[02.11.2026 23:52] Миро 🗡: Крадусь.\n1d20+12: 21',
  'Весна, [2 нояб. 2026 г., 23:51:07]:\nПрикрываю Миро.\nМиро 🗡, [Nov 2, 2026 at 11:52 PM]\nКрадусь.\n1d20+12: 21',
])('a chat: %s', (text) => {
  expect(read(text).posts).toMatchObject([
    { author: 'Весна', text: 'Прикрываю Миро.', time: expect.stringMatching(/23:51$/) },
    { author: 'Миро 🗡', text: 'Крадусь.', rolls: [{ faces: [9] }] },
  ])
})

test('the campaign’s names settle what the layout leaves in doubt', () => {
  const known = { heroes: new Set(['весна', 'миро']), nicknames: new Set(['miro']) }
  expect(brief('Весна\n02.11.2026 23:51\nИду\nМиро\n02.11.2026 23:52\nСтою', known)).toEqual([
    ['Весна', 'Иду'],
    ['Миро', 'Стою'],
  ])
  expect(brief('Весна: иду.\nСторож: стой!\nМиро\nmiro\nСтою.', known)).toEqual([
    ['Весна', 'иду.\nСторож: стой!'],
    ['Миро/miro', 'Стою.'],
  ])
})

test('a chat’s word of who came is no one’s post', () =>
  expect(brief('[21:05] Весна: Иду.\n[21:05] *** Миро вошёл в чат\n[21:07] Миро: Стою.')).toEqual([
    ['Весна', 'Иду.'],
    ['Миро', 'Стою.'],
  ]))

test.each([
  ['Стучу по стене. Выпало 13, +14 за навык', ['Выпало 13']],
  ['I rolled a 4 on stealth', ['rolled a 4']],
  ['У него выпало 12 зубов', []],
  ['Выпало 13!\n1d20: 13', []],
])('a roll that is only told in words is pointed out: %j', (text, unread) =>
  expect(only(text).unread).toEqual(unread),
)

test('a time in a sentence opens no post', () => {
  const text = 'Вернусь домой 03.11.2026 12:00\nДо встречи, друзья.\n03.11.2026 12:00'
  expect(only(text)).toMatchObject({ text, mayBeTwo: true })
})

test('a nickname may be spelt in any way after its label, or under a hero’s name', () => {
  const known = { heroes: new Set(['миро']), nicknames: new Set() }
  const page =
    'Весна\nАвтор: Ivan K.\n02.11.2026 23:51\nИду.\nМиро\n-=1988=-\n02.11.2026 23:52\nСтою.'
  expect(brief(page, known)).toEqual([
    ['Весна/Ivan K.', 'Иду.'],
    ['Миро/-=1988=-', 'Стою.'],
  ])
})

test('private words are kept out of the text', () => {
  expect(only('Всем.\n\nТолько тебе.\n\nПолучатели: Миро.\nСнова всем.')).toMatchObject({
    text: 'Всем.\n\nСнова всем.',
    aside: 'Только тебе.\n\nПолучатели: Миро.',
  })
  expect(only('Всем. [private=Миро]Тебе')).toMatchObject({ text: 'Всем.' })
})

test.each(['Иду. Мастеру: краду', 'Иду. ((мастеру: краду', 'Иду.Сообщение мастеру:краду'])(
  '“%s” keeps its secret',
  (text) => expect(only(text)).toMatchObject({ text: 'Иду.', toGm: 'краду' }),
)

test('a roll is secret within the message to the GM, and not in the site’s list under it', () => {
  const { rolls, toGm } = only(
    'Сообщение мастеру: краду\n1d20: 3\nРезультаты бросков:\n1) 1D20: 14\nи прячу',
  )
  expect(rolls.map(({ isSecret }) => isSecret)).toEqual([true, undefined])
  expect(toGm).toBe('краду\nи прячу')
})

test('a folded list, a roll that does not add up and a missing author are pointed out', () => {
  const list = '1) 1D20: 4\n2) 1D20 + 3: 7 + 3 = 19\n...\nПоказать все броски\n8) 1D6: 2'
  const reading = read(`Бью.\nРезультаты бросков:\n${list}`, '', 'thread')
  expect(warningsOf(reading)).toEqual(['noAuthor', 'rollsFolded', 'rollUnread'])
  expect(reading.posts).toMatchObject([{ text: 'Бью.', rolls: [{ total: 4 }, { total: 2 }] }])
})

test.each([
  ROAD_TABLE,
  SHEET,
  'Сессия 1 — 02.11.2026 19:00\nВышли.\nСессия 2 — 09.11.2026 19:00\nДошли.',
  'name,when\nГоблин,02.11.2026 23:51\nОрк,03.11.2026 23:51\nКонец',
])('this is no thread: %s', (text) => expect(isThread(text)).toBe(false))

test('a forum that shows only a nickname above the date is known unasked', () => {
  const text = 'Veresk\nВчера, 21:14\nИду.\n\nfox_77\nСегодня, 08:40\nЖду.'
  expect(read(text).posts.map(({ author }) => author)).toEqual(['Veresk', 'fox_77'])
})

test('a spoiler that is titled for the GM is a message to the GM, with its rolls', () => {
  expect(only('Крадусь. [spoiler=Мастеру]Краду.\n1d20: 7[/spoiler]\nИдём.')).toMatchObject({
    text: 'Крадусь.\nИдём.',
    toGm: 'Краду.',
    rolls: [{ isSecret: true }],
  })
})

test('a thread past a limit is refused', () => {
  const post = { by: ['Весна', 'spring'], time: '02.11.2026 23:51', text: 'Иду.' }
  const refusal = (text) => refusalTo(text, 'Thread.txt').code
  expect(refusal(FORUM_PAGE + 'а'.repeat(1_000_000))).toBe('threadTooLong')
  expect(refusal(`${forumPost(post)}\n`.repeat(1001))).toBe('tooManyPosts')
  expect(refusal(forumPost({ ...post, rolls: Array(201).fill('1D6: 1') }))).toBe('tooManyRolls')
})
