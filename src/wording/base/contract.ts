import type { CallError } from '@api/base/contract'
import type { Phrasebook } from './phrase'

export const callErrors: Phrasebook<CallError> = {
  internal: [
    'Something went wrong inside Stavka, and nothing was changed.',
    'В Ставке произошёл сбой. Ничего не изменено.',
  ],
  cancelled: ['Cancelled. Nothing has changed.', 'Отменено. Ничего не изменилось.'],
  badRequest: ['This is not a request: {problem}', 'Это не запрос: {problem}'],
  unknownName: [
    'There is no command or query named “{name}”.',
    'Нет команды или запроса с именем «{name}».',
  ],
  invalidInput: ['That value cannot be used.', 'Такое значение не подходит.'],
  tooSmall: ['The value must be at least {limit}.', 'Значение должно быть не меньше {limit}.'],
  tooLarge: ['The value must be at most {limit}.', 'Значение должно быть не больше {limit}.'],
  tooLong: [
    'The text may have at most {limit} characters.',
    'Текст слишком длинный. Предел в знаках: {limit}.',
  ],
  emptyText: ['The text cannot be empty.', 'Текст не может быть пустым.'],
  notFound: ['That is no longer in the campaign.', 'Этого больше нет в кампании.'],
  limitReached: [
    'A campaign can hold at most {limit} of these.',
    'В кампании их может быть не больше {limit}.',
  ],
}
