import type { Attitude, Person } from '@api/play/person'
import type { Quest } from '@api/play/quest'
import type { Rumour } from '@api/play/rumour'
import { translator, word } from '@renderer/i18n'
import { DAY } from '@rules/calendar/time'
import { termInWords } from '@wording/play/atlas'
import { t } from './texts'

export interface Chip {
  text: string
  tone: 'good' | 'bad' | 'warn' | 'ally' | 'quiet'
}

const ATTITUDE_TONES: Record<Attitude, Chip['tone']> = {
  hostile: 'bad',
  wary: 'warn',
  neutral: 'quiet',
  friendly: 'good',
  loyal: 'ally',
}

export const personChip = ({ attitude }: Person): Chip => ({
  text: word(`attitude.${attitude}`),
  tone: ATTITUDE_TONES[attitude],
})

export function questChip({ state, known, dueAt }: Quest, now: number): Chip {
  if (state === 'done') return { text: t('state.done'), tone: 'good' }
  if (state === 'failed') return { text: t('state.failed'), tone: 'bad' }
  if (state === 'rumoured')
    return known ? { text: t('offered'), tone: 'ally' } : { text: t('secret'), tone: 'quiet' }
  if (dueAt === null) return { text: t('state.open'), tone: 'warn' }
  const left = dueAt - now
  if (left <= 0) return { text: t('overdue'), tone: 'bad' }
  const time = termInWords(translator, left < DAY ? left : left - (left % DAY))
  return { text: t('left', { time }), tone: 'warn' }
}

export const rumourChip = ({ truth }: Rumour): Chip =>
  truth ? { text: t('true'), tone: 'good' } : { text: t('false'), tone: 'bad' }
