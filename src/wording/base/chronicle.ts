import type { chronicleApi, ChronicleError, ChronicleEntries } from '@api/base/chronicle'
import type { Phrasebook } from './phrase'
import type { Steps } from './steps'
import type { Tellers } from './translator'

export const chronicleSteps: Steps<typeof chronicleApi> = {
  'chronicle.write': ['Chronicle entry', 'Запись в хронике'],
  'chronicle.edit': ['Change to an entry', 'Правка записи'],
  'chronicle.remove': ['Entry deletion', 'Удаление записи'],
}

export const chronicleErrors: Phrasebook<ChronicleError> = {
  notOwnEntry: [
    'Only your own entries can be rewritten. To change what happened, use the history.',
    'Переписать можно только свою запись. Чтобы изменить случившееся, откройте историю.',
  ],
  alwaysSecret: [
    'This entry is your own bookkeeping, and is never shown to the players.',
    'Это служебная запись мастера, игрокам она не показывается.',
  ],
}

export function chronicleTellers(): Tellers<keyof ChronicleEntries> {
  return {
    note: ({ text, to }) => [to !== undefined && `(→ ${to})`, text],
  }
}
