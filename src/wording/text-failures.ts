import type { TEXT_ERRORS } from '@api/text-errors'

export const RUSSIAN_TEXT_ERRORS: Record<keyof typeof TEXT_ERRORS, string> = {
  tooLong: 'Текст слишком длинный. Предел в знаках: {limit}.',
  emptyText: 'Текст не может быть пустым.',
  textUnsaved: 'Часть набранного текста ещё не сохранена, поэтому вы остались здесь.',
}
