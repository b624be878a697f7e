import { texts } from '@renderer/i18n'

export const t = texts({
  public: ['Public notes', 'Открытые заметки'],
  secret: ['Secret notes, GM only', 'Тайные заметки, только мастеру'],
  backlinks: ['Mentioned in', 'Упоминается в'],
})
