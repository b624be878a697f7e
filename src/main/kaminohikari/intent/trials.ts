import { LANGUAGES } from '@api/base/fields'
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import type { View } from '@main/engine/context'
import { WEIGHTS, type FreeRoll, type Guess, type PlayerMove } from '@main/engine/intent'
import { evidenceFor, lastUsed, statedNumber } from '@main/story/inbox/weighing'
import { handOf, type Attempt } from '@rules/kaminohikari/attempt'
import { partsOf } from '@rules/kaminohikari/character'
import { BASES } from '@rules/kaminohikari/elements'
import { usualAttempt } from '@rules/kaminohikari/usual-attempt'
import { INTENT_PHRASES } from '@wording/kaminohikari/intent'
import type { Person } from '../sheet/people'
import { raisesOf, weightOfPool } from './dice'

const NEED =
  /(?<!\p{L})(?:против|сложност\p{L}*|сл|нужно|надо|need|vs|against|difficulty)[ :]*(\d{1,2})(?!\d)|(?<!\d)(\d{1,2}) (?:успех|success)/u

/** A roll on each skill, style and characteristic that the pool could be of. */
export function trialsFor(view: View, move: PlayerMove, person: Person, roll: FreeRoll): Guess[] {
  const { translator } = move
  const say = translator.using(INTENT_PHRASES)
  const raises = raisesOf(move, roll)
  const value =
    statedNumber(move, roll, NEED) ??
    lastUsed(view, (entry) =>
      entry.kind === 'trial' && entry.purpose === 'free'
        ? (entry.needs?.[0]?.value ?? entry.need)
        : undefined,
    ) ??
    1
  const dial = { label: say('need'), value: Math.max(1, value), min: 1, max: MAX_SCORE, step: 1 }

  function guess(key: string, skill: string, attempt: Attempt, score: number): Guess {
    const name = [skill, translator.word(`source.${attempt.basis}`)].filter(Boolean).join(' + ')
    const hand = handOf(person, attempt)
    return {
      key: `trial/${key}`,
      title: say('trial', { name, n: hand.dice.value }),
      // Many a pool has the same size, so that alone says little.
      score: score + weightOfPool(roll, hand) / (score > 0 ? 1 : 2),
      rolls: { roll },
      dial,
      order: (need) => ({
        name: 'pool.roll',
        input: { id: person.id, attempt, need, raises, secret: roll.isSecret ?? false },
      }),
      notes: () => [raises > 0 && say('raises', { n: raises })],
    }
  }

  // Prose is full of water and strength, so only a comment or a request names a characteristic.
  const bases = BASES.map((basis) => {
    const names = LANGUAGES.map((language) => view.translatorFor(language).word(`source.${basis}`))
    const isIn = (words: FreeRoll['words']) => names.some((name) => words.naming(name))
    return {
      basis,
      score: isIn(roll.words) ? WEIGHTS.comment : isIn(move.asked) ? WEIGHTS.asked : 0,
    }
  })
  const [said] = bases.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)

  const plain = usualAttempt(person, null)
  const skills = [...partsOf(person.build, 'skill'), ...partsOf(person.build, 'style')].flatMap(
    ({ id, name }) => {
      const { mention, score } = evidenceFor(move, roll, name)
      const usual = usualAttempt(person, id)
      const main = said && score > 0 ? said : { basis: usual.basis, score: 0 }
      const isOfAnyBasis = usual.basis === plain.basis
      const own = {
        ...guess(id, name, { ...usual, basis: main.basis }, score + main.score),
        mentions: [mention],
        warning:
          isOfAnyBasis && main !== said
            ? say('noBasis', { name: translator.word(`source.${main.basis}`) })
            : undefined,
      }
      // With no characteristic named, those that give the player's pool are as likely as the usual.
      const others = (score > 0 ? BASES : []).filter((basis) => basis !== main.basis)
      const isFitting = (basis: Attempt['basis']) =>
        weightOfPool(roll, handOf(person, { ...usual, basis })) > 0
      const isInDoubt = !said && (isOfAnyBasis || !isFitting(main.basis))
      return [
        own,
        ...others.map((basis) => {
          const other = guess(`${id}/${basis}`, name, { ...usual, basis }, 0)
          return { ...other, score: isInDoubt && isFitting(basis) ? own.score : 0 }
        }),
      ]
    },
  )
  return [
    ...skills,
    ...bases.map(({ basis, score }) => guess(basis, '', { ...plain, basis }, score)),
  ]
}
