import type { Entry } from '@api/base/entries'
import type { Phrasebook } from '@wording/base/phrase'
import { clauses, deed, type Said, type Speakers, type Voice } from '@wording/base/voice'

const PHRASES = {
  night: ['a night in camp', 'ночёвка'],
  nap: ['a halt to sleep', 'привал и сон'],
  long: ['a whole day of rest', 'сутки отдыха'],
  woundsOf: ['the wounds of {whom} are closing', 'раны {whom} затягиваются'],
  wounds: ['everyone’s wounds are closing', 'раны у всех затягиваются'],
  mending: [
    '{who} {n, plural, one {is} other {are}} on the mend',
    '{who} {n, plural, one {залечивает} other {залечивают}} раны',
  ],
  hungry: [
    '{who} {n, plural, one {goes} other {go}} hungry',
    '{who} {n, plural, one {остаётся} other {остаются}} без еды',
  ],
  weakened: [
    '{who} {n, plural, one {loses} other {lose}} {hp}',
    '{who} {n, plural, one {теряет} other {теряют}} {hp}',
  ],
  unrested: [
    '{who} {n, plural, one {wakes} other {wake}} tired',
    '{who} {n, plural, one {встаёт} other {встают}}, так и не отдохнув',
  ],
  corrupted: [
    '{who} {n, plural, one {wakes} other {wake}} corrupted',
    '{who} {n, plural, one {просыпается} other {просыпаются}} с порчей',
  ],
  withheld: ['spells and charges do not return', 'заклинания и заряды не восстанавливаются'],
  starving: ['there is too little food to make camp', 'на привал не хватает еды'],
  campBroken: ['the rest is cut short', 'отдых приходится прервать'],
  unfed: ['a rest without food brings nothing', 'отдых без еды ничего не даёт'],
  quietDays: [
    '{days, plural, one {a quiet day passes} other {# quiet days pass}}',
    '{days, plural, =1 {сутки проходят} one {# день проходит} many {# дней проходят} other {# дня проходят}} спокойно',
  ],
  hungryDays: [
    '{days, plural, one {a hungry day passes} other {# hungry days pass}}',
    '{days, plural, =1 {сутки проходят} one {# день проходит} many {# дней проходят} other {# дня проходят}} впроголодь',
  ],
  foodLow: [
    '{days, plural, =0 {the food is running out} one {there is food for one more day} other {there is food for # more days}}',
    '{days, plural, =0 {еда на исходе} one {еды остаётся на # день} many {еды остаётся на # дней} other {еды остаётся на # дня}}',
  ],
  famished: [
    '{days, plural, one {the food has run out} other {that makes # days without food}}',
    '{days, plural, =1 {еда кончилась} other {идёт #-й день без еды}}',
  ],
} as const satisfies Phrasebook

function mendingOf({ translator, names }: Voice, healed: string[]): string {
  const say = translator.using(PHRASES)
  if (healed.length === 0) return ''
  if (names.areEveryone(healed)) return say('wounds')
  const whose = healed.map((name) => names.inCase(name, 'genitive'))
  if (whose.every(Boolean)) return say('woundsOf', { whom: translator.list(whose) })
  const who = translator.list(healed.map((name) => names.short(name)))
  return say('mending', { who, n: Math.min(healed.length, 2) })
}

/** Only what the rest changed, or failed to. */
export function restOf(voice: Voice, entry: Entry<'rested'>, isNight: boolean): (Said | string)[] {
  const { translator } = voice
  const { rest, heroes, withheld } = entry
  const say = translator.using(PHRASES)
  const healed = heroes.filter(({ hp }) => hp.after > hp.before).map(({ name }) => name)
  const kind = rest === 'long' ? 'long' : isNight ? 'night' : 'nap'
  return [
    clauses([say(kind), mendingOf(voice, healed)], '; '),
    ...heroes.flatMap(({ name, meal }) => (meal === 'none' ? deed(name, PHRASES.hungry) : [])),
    ...heroes.flatMap(({ name, hp: { before, after } }) =>
      after < before
        ? deed(name, PHRASES.weakened, { hp: translator.word('hp', { n: before - after }) })
        : [],
    ),
    ...heroes.flatMap(({ name, fatigue }) =>
      fatigue.after === 'fresh' ? [] : deed(name, PHRASES.unrested),
    ),
    ...heroes.flatMap(({ name, corrupted }) => (corrupted ? deed(name, PHRASES.corrupted) : [])),
    ...(withheld ? [say('withheld')] : []),
  ]
}

export function campSpeakers({ translator }: Voice): Speakers {
  const say = translator.using(PHRASES)
  return {
    starving: () => say('starving'),
    campBroken: () => say('campBroken'),
    squadRested: () => say('unfed'),
    quietDays: ({ days, fed }) => say(fed ? 'quietDays' : 'hungryDays', { days }),
    foodLow: ({ days }) => say('foodLow', { days }),
    famished: ({ days }) => say('famished', { days }),
  }
}
