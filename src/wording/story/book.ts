import type { Phrasebook } from '@wording/base/phrase'

export const BOOK_PHRASES = {
  postOf: ['Post of {when}', 'Пост: {when}'],
  draft: ['Draft of a post', 'Черновик поста'],
  contents: ['Contents', 'Оглавление'],
  onForum: ['On the forum', 'На форуме'],
  onlyFor: ['Only for: {names}', 'Только для: {names}'],
  forPlayers: ['The story so far', 'Летопись'],
  forGm: ['The GM’s copy, with private blocks', 'Экземпляр мастера, с личными блоками'],
} as const satisfies Phrasebook
