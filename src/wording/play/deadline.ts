import type { deadlineApi, DeadlineEntries } from '@api/play/deadline'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'

export const deadlineSteps: Steps<typeof deadlineApi> = {
  'deadline.create': ['New deadline', 'Новый срок'],
  'deadline.edit': ['Deadline change', 'Правка срока'],
  'deadline.remove': ['Deadline deletion', 'Удаление срока'],
}

const PHRASES = {
  deadline: ['{name}: the time has come.', '{name}: срок настал.'],
} as const satisfies Phrasebook

export function deadlineTellers(translator: Translator): Tellers<keyof DeadlineEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  return {
    deadline: ({ name, filled, segments }) => [
      filled < segments
        ? `${name}: ${word('outOf', { n: filled, max: segments })}.`
        : say('deadline', { name }),
    ],
  }
}
