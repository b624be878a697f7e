import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['The next post', 'Следующий пост'],
  dialect: ['Markup', 'Разметка'],
  'dialect.bbcode': ['BBCode', 'BB-код'],
  'dialect.markdown': ['Markdown', 'Разметка Markdown'],
  'dialect.text': ['Plain text', 'Простой текст'],
  language: ['Language of the post', 'Язык поста'],
  sections: ['Sections', 'Разделы'],
  wordsBefore: ['Your words before: {section}', 'Ваши слова перед разделом: {section}'],
  yourWords: ['Your words here', 'Здесь ваши слова'],
  closingWords: ['Your closing words', 'Ваши слова в конце'],
  up: ['Move up: {section}', 'Выше: {section}'],
  preview: ['As the players will read it', 'Как прочтут игроки'],
  source: ['Show the markup', 'Показать разметку'],
  copyPost: ['Copy the post', 'Скопировать пост'],
  publish: ['Mark as posted', 'Отметить опубликованным'],
  published: ['Marked as posted.', 'Отмечено как опубликованное.'],
  link: ['Link to the post', 'Ссылка на пост'],
  stale: [
    'The draft has changed since you copied it. What you copied is what will be marked.',
    'После копирования черновик изменился. Отмечено будет то, что вы скопировали.',
  ],
  staleCorrection: [
    'The correction has changed since you copied it. What you copied is what will be taken as told.',
    'После копирования поправка изменилась. Рассказанным будет считаться то, что вы скопировали.',
  ],
  forgetCopy: ['I did not send that copy', 'Та копия не отправлена'],
  heldBack: ['Held back', 'Не войдёт в пост'],
  'held.brokenTag': [
    'Held back: its private tags do not pair up. Write [private=Name]…[/private].',
    'Не войдёт в пост: у тега private нет пары. Пишите [private=Имя]…[/private].',
  ],
  'held.unknownHero': [
    'Held back: its private tag must name a hero, as in [private=Name]…[/private].',
    'Не войдёт в пост: в теге private должно стоять имя героя — [private=Имя]…[/private].',
  ],
  'held.tagInLine': [
    'Held back: a private tag works only in your words here. Take it out of this entry or request, and address a line of the chronicle to the hero.',
    'Не войдёт в пост: тег private работает только в ваших словах на этом экране. Уберите его из записи или запроса, а герою адресуйте отдельную строку хроники.',
  ],
  waiting: [
    '{section}: {n, plural, one {# line waits} other {# lines wait}} for a later post',
    '{section}: {n, plural, one {# строка ждёт} many {# строк ждут} other {# строки ждут}} другого поста',
  ],
  passOver: ['Never post these', 'Не публиковать их вовсе'],
  passedOver: ['These lines will be in no post.', 'Эти строки не войдут ни в один пост.'],
  privately: [
    'Send this to {to} alone. It is not in the post.',
    'Отправьте лично: {to}. В пост это не входит.',
  ],
  remaining: [
    '{n} newer entries wait for the post after this.',
    'Более новых записей для следующего поста: {n}.',
  ],
  catchUp: ['Take all the backlog as told', 'Считать всё прошлое рассказанным'],
  secrets: [
    'Secret entries are left out, and the squads’ numbers and the stores are given without them. Open one in the chronicle to tell it.',
    'Тайные записи в пост не входят и не учтены в численности отрядов и припасах. Чтобы рассказать о такой записи, откройте её в хронике.',
  ],
  posts: ['Published', 'Опубликовано'],
  wrong: [
    '{n, plural, one {# line is} other {# lines are}} now wrong',
    '{n, plural, one {устарела # строка} many {устарело # строк} other {устарели # строки}}',
  ],
  retract: ['Take as not posted', 'Считать неопубликованным'],
  correction: ['Draft the correction', 'Составить поправку'],
  acknowledge: ['The players have been told', 'Игроки уже знают'],
  picture: ['Picture for the players', 'Картинка для игроков'],
  savePng: ['Save as PNG…', 'Сохранить PNG…'],
  saveJpeg: ['Save as JPEG under 500 kB…', 'Сохранить JPEG до 500 кБ…'],
  copyRound: ['The round', 'Раунд в пост'],
})
