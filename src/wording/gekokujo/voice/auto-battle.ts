import type { Entry } from '@api/base/entries'
import type { LineView } from '@api/gekokujo/auto-battle'
import { sum } from '@rules/arithmetic'
import type { Phrasebook } from '@wording/base/phrase'
import { clauses, type Speakers, type Voice } from '@wording/base/voice'
import { sumOf } from '../describe'
import { meansOf } from './combat'

const PHRASES = {
  roll: ['{who} rolls {sum} — {degree}', '{who} бросает: {sum} — {degree}'],
  hp: ['{who} pays in blood', '{who} платит кровью'],
  spell: ['{who} casts {what}', '{who} творит {what}'],
  technique: ['{who} uses {what}', '{who} применяет {what}'],
  consumable: ['{who} uses up {what}', '{who} пускает в ход {what}'],
  counter: ['{who} spends {what}', '{who} тратит {what}'],
  other: ['{who} puts in {what}', '{who} вносит своё: {what}'],
  own: ['{who} lends a hand', '{who} вносит свою лепту'],
  mythic: ['{who} spends a mythic charge', '{who} тратит мифический заряд'],
  pass: ['{who} passes', '{who} пасует'],
  paid: ['{paid} of {rating} BR', '{paid} из {rating} БР'],
  tiring: ['fatigue sets in', 'нарастает усталость'],
  corrected: ['a correction: {offer}', 'поправка: {offer}'],
  removed: ['this no longer counts: {offer}', 'больше не в счёт: {offer}'],
} as const satisfies Phrasebook

export const TERMS_PHRASES = {
  terms: [
    'Roll 1D20 + your level against {rating}; a failure costs {rating} HP, and a unit of BR costs {price} HP.',
    'Бросок 1D20 + уровень против {rating}; провал стоит {rating} ОЗ, единица БР — {price} ОЗ.',
  ],
  bonuses: ['Add to the roll: {bonuses}.', 'К броску: {bonuses}.'],
  soFar: ['So far: {paid} of {rating} BR.', 'Набрано {paid} из {rating} БР.'],
} as const satisfies Phrasebook

function offerOf({ translator, names }: Voice, line: LineView): string {
  const { hero, payment, roll, damage, name } = line
  const [say, { word }] = [translator.using(PHRASES), translator]
  const parts = payment.kind === 'roll' && [payment.face, roll?.level ?? 0]
  const terms = parts ? [...parts.map((value) => ({ value })), ...(payment.effects ?? [])] : []
  const words = say(name || payment.kind !== 'other' ? payment.kind : 'own', {
    who: names.short(hero),
    what: meansOf(translator, payment.kind, name),
    ...(roll && {
      sum: sumOf(translator, { value: roll.total, terms }),
      degree: word(`degree.${roll.degree}`),
    }),
  })
  const costs = [
    'level' in payment && payment.level !== null && word('level', { n: payment.level }),
    ...damage.map((each) =>
      clauses([damage.length > 1 && names.short(each.name), word('hp', { n: -each.hp })], ' '),
    ),
    roll?.fatigueGained ? say('tiring') : '',
  ]
  // A level ends in a full stop of its own, which must stay.
  return costs.some(Boolean) ? `${words} (${clauses(costs)})` : words
}

export function offerSpeakers(voice: Voice): Speakers {
  const say = voice.translator.using(PHRASES)
  return {
    offer({ action, line, paid, rating }) {
      const offer = offerOf(voice, line)
      const told = action === 'made' ? offer : say(action, { offer })
      const total =
        (line.pays !== 0 || action !== 'made') &&
        say('paid', { paid: Math.min(paid, rating), rating })
      return { words: clauses([told, total], told.includes(': ') ? ', ' : ': '), weight: 'detail' }
    },
  }
}

/** An offer that was corrected before it was told is told once, as it now stands. */
export function amended<Line extends { entry: Entry }>(lines: Line[]): Line[] {
  const offers = lines.flatMap(({ entry }) => (entry.kind === 'offer' ? entry : []))
  if (offers.every(({ action }) => action === 'made')) return lines
  const versions = [...Map.groupBy(offers, ({ line }) => line.id).values()]
  const kept = versions.flatMap((all) => {
    const [first, last] = [all[0], all.at(-1)]
    const isNew = first?.action === 'made'
    if (!first || !last || (isNew && last.action === 'removed')) return []
    return { first, last: isNew ? { ...last, action: 'made' as const } : last }
  })
  const total = offers.at(-1)?.paid ?? 0
  return lines.flatMap((each) => {
    if (each.entry.kind !== 'offer') return each
    const index = kept.findIndex(({ first }) => first === each.entry)
    const later = kept.slice(index + 1).filter(({ last }) => last.action === 'made')
    const [last, paid] = [kept[index]?.last, total - sum(later.map(({ last }) => last.line.pays))]
    return last ? { ...each, entry: { ...last, paid } } : []
  })
}
