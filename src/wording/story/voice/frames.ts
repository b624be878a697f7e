import { timeOfDay } from '@rules/calendar/time'
import type { Dates } from '@wording/base/dates'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import type { Voice } from '@wording/base/voice'

/** What stands around the sentences of a block. */
export const FRAME_PHRASES = {
  night: ['night', 'ночь'],
  morning: ['morning', 'утро'],
  afternoon: ['afternoon', 'после полудня'],
  evening: ['evening', 'вечер'],
  sums: ['The rolls', 'Броски'],
  goesOn: ['Round {n} is under way', 'Идёт раунд {n}'],
  terms: ['The terms of the fight', 'Условия боя'],
  fromAll: ['I am waiting for everyone’s move', 'Жду ходов от всех'],
  from: [
    'I am waiting for {n, plural, one {a move} other {moves}} from {whom}',
    'Жду {n, plural, one {хода} other {ходов}} от {whom}',
  ],
  yetToMove: [
    '{who} {n, plural, one {has} other {have}} yet to move',
    '{n, plural, one {Теперь ходит} other {Теперь ходят}} {who}',
  ],
} as const satisfies Phrasebook

const QUARTERS = ['night', 'morning', 'afternoon', 'evening'] as const

export const partOfDay = (translator: Translator, at: number): string =>
  translator.say(FRAME_PHRASES[QUARTERS[Math.floor(timeOfDay(at).hour / 6)] ?? 'night'])

/** `16–19 Arodus`, or `30 Arodus – 2 Rova` */
export function daysBetween(dates: Dates, from: number, to: number): string {
  const [first, last] = [dates.day(from), dates.day(to)]
  if (first === last) return first
  const [, day, month] = /^(\d+)( .+)$/.exec(first) ?? []
  return month && last.endsWith(month) ? `${day}–${last}` : `${first} – ${last}`
}

export function waitingFor({ translator, names }: Voice, awaited: string[]): string {
  const [say, n] = [translator.using(FRAME_PHRASES), Math.min(awaited.length, 2)]
  if (n === 0) return ''
  if (names.areEveryone(awaited)) return say('fromAll')
  const genitives = awaited.map((name) => names.inCase(name, 'genitive'))
  return genitives.every(Boolean)
    ? say('from', { whom: translator.list(genitives), n })
    : say('yetToMove', { who: translator.list(awaited.map((name) => names.short(name))), n })
}
