import { texts } from '@renderer/i18n'
import { BOOK_PHRASES } from '@wording/story/book'

export const t = texts({
  ...BOOK_PHRASES,
  book: ['The story as a book', 'История игры как книга'],
  hint: [
    'The published posts in order, as PDF or Markdown.',
    'Опубликованные посты по порядку, в PDF или Markdown.',
  ],
  open: ['Go to the book', 'Перейти к книге'],
  withPrivate: ['With private blocks', 'С личными блоками'],
  save: ['Save as {format}', 'Сохранить в {format}'],
  savesPrivate: ['Your copy: not for the players.', 'Ваш экземпляр: не для игроков.'],
  savesOpen: ['The players’ edition.', 'Экземпляр для игроков.'],
  nothingOpen: [
    'Nothing here is open to every player.',
    'Здесь нет ничего, открытого всем игрокам.',
  ],
  emptyTitle: ['No post is published yet', 'Опубликованных постов пока нет'],
  emptyText: [
    'Each post that you mark as posted becomes a page of this book.',
    'Каждый пост, отмеченный как опубликованный, станет страницей этой книги.',
  ],
  write: ['Write a post', 'Написать пост'],
})
