import type { InboxError } from '@api/story/inbox'
import type { Phrasebook } from '@wording/base/phrase'

export const inboxErrors: Phrasebook<InboxError> = {
  threadTooLong: [
    'A thread may have at most {limit} characters. Take it a page at a time.',
    'Ветка слишком длинная. Предел в знаках: {limit}. Вставляйте по одной странице.',
  ],
  tooManyPosts: [
    'A thread may have at most {limit} posts. Take it a page at a time.',
    'В ветке слишком много постов. Предел: {limit}. Вставляйте по одной странице.',
  ],
  tooManyRolls: [
    'One post may have at most {limit} rolls.',
    'В одном посте слишком много бросков. Предел: {limit}.',
  ],
}
