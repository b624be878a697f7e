import { texts } from '@renderer/i18n'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'

export const t = texts({
  handbook: HANDBOOK_PHRASES.handbook,
  hint: [
    'Sheets, the map, places, people and the story, with no secrets.',
    'Листы, карта, места, персонажи и летопись, без тайн.',
  ],
  open: ['A page or BBCode…', 'Страница или BB-код…'],
  language: ['The handbook’s language', 'Язык книги'],
  page: ['One page', 'Одной страницей'],
  pageHint: [
    'An HTML file to send to the players. It opens on a phone, and needs no network.',
    'Файл HTML, который можно переслать игрокам. Открывается на телефоне, сеть не нужна.',
  ],
  savePage: ['Save the page', 'Сохранить страницу'],
  forum: ['For the forum', 'Для форума'],
  forumHint: [
    'BBCode, a post for each section. Copy again only those that have changed.',
    'BB-код, по посту на раздел. Заново копировать нужно только те, что изменились.',
  ],
  copy: ['Copy', 'Скопировать'],
  copyOf: ['Copy: {title}', 'Скопировать: {title}'],
  uncopied: ['Not copied yet', 'Ещё не копировали'],
  changed: ['Changed since {moment}', 'Есть изменения с {moment}'],
  same: ['As it was copied', 'Без изменений'],
  asPost: ['As a post', 'В пост'],
  asArticle: ['As in the handbook', 'Как в книге игроков'],
})
