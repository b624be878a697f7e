import type { clockApi, ClockError, ClockEntries } from '@api/play/clock'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'

export const clockSteps: Steps<typeof clockApi> = {
  'clock.advance': ['Passing time', 'Ход времени'],
  'clock.wait': ['Waiting', 'Ожидание'],
  'clock.set': ['Setting the clock', 'Перевод часов'],
}

export const clockErrors: Phrasebook<ClockError> = {
  nothingToAwait: [
    'Nothing is under way. Give an order, or let a set time pass.',
    'Ничего не происходит. Отдайте приказ или пропустите заданное время.',
  ],
}

const PHRASES = {
  clockSet: ['The clock is set {time} on.', 'Часы переведены на {time} вперёд.'],
  clockSetBack: ['The clock is set {time} back.', 'Часы переведены на {time} назад.'],
} as const satisfies Phrasebook

export function clockTellers(translator: Translator): Tellers<keyof ClockEntries> {
  const say = translator.using(PHRASES)
  return {
    clockSet: ({ by }) => [
      say(by > 0 ? 'clockSet' : 'clockSetBack', { time: translator.duration(Math.abs(by)) }),
    ],
  }
}
