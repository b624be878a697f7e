import { LANGUAGES } from '@api/base/fields'
import { approach as approachInput, type Approach } from '@api/gekokujo/rolls'
import type { Dial } from '@api/story/inbox'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { WEIGHTS, type FreeRoll, type Guess, type PlayerMove } from '@main/engine/intent'
import { evidenceFor, lastUsed, statedNumber, weightIf } from '@main/story/inbox/weighing'
import { bonusOf, CHECK_DIE } from '@rules/gekokujo/check'
import { ATTRIBUTES, type Stat } from '@rules/gekokujo/stats'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { lineageOf } from '../combat/guesses'
import { checkOf } from '../rolls/checks'
import { loadHero } from '../sheet/heroes'

const USUAL_DIFFICULTY = 15
const DIFFICULTY =
  /(?<!\p{L})(?:против|сложност\p{L}*|сл|кс|dc|vs|against|difficulty)[ :]*(\d{1,4})/u

export const isCheckDie = ({ dice: [die, ...more] }: FreeRoll): boolean =>
  more.length === 0 && (die?.sides ?? CHECK_DIE) === CHECK_DIE && (die?.faces[0] ?? 0) <= CHECK_DIE

export function difficultyDial(view: View, move: PlayerMove, roll: FreeRoll | undefined): Dial {
  const value =
    statedNumber(move, roll, DIFFICULTY) ??
    lastUsed(view, (entry) =>
      entry.kind === 'check' && entry.purpose === 'free' ? entry.result.difficulty : undefined,
    ) ??
    USUAL_DIFFICULTY
  return { label: move.translator.say(INTENT_PHRASES.against), value, min: 0, max: 9999, step: 1 }
}

/** A check on each skill, attribute and sense that the roll could be for. */
export function checksFor(view: View, move: PlayerMove, roll: FreeRoll): Guess[] {
  const [{ heroId, translator }, hero] = [move, loadHero(view, move.heroId)]
  const say = translator.using(INTENT_PHRASES)
  const dial = difficultyDial(view, move, roll)

  function guess(
    key: string,
    name: string,
    how: Partial<Approach>,
    evidence: ReturnType<typeof evidenceFor>,
  ): Guess {
    const approach = approachInput.parse(how)
    const bonus = bonusOf(checkOf(hero, approach, rulesOf(view))).value
    return {
      key: `check/${key}`,
      title: say('check', { name, bonus: translator.signed(bonus) }),
      score: evidence.score + weightIf(roll.bonus !== 0 && roll.bonus === bonus, WEIGHTS.figure),
      rolls: { roll },
      dial,
      mentions: [evidence.mention],
      order: (difficulty) => ({
        name: 'check.roll',
        input: { heroId, approach, difficulty, secret: roll.isSecret ?? false },
      }),
    }
  }
  function byStat(stat: Stat, how: Partial<Approach>): Guess {
    const names = LANGUAGES.map((language) => view.translatorFor(language).word(`source.${stat}`))
    // «Изо всех сил» is no call for Strength.
    const { mention, score } = evidenceFor(move, roll, ...names)
    const isInProse = mention && score <= WEIGHTS.text
    return guess(stat, translator.word(`source.${stat}`), how, {
      mention: undefined,
      score: isInProse ? score / 4 : score,
    })
  }

  const skills = hero.build.skills.map((skill) => ({
    ...skill,
    ...evidenceFor(move, roll, skill.name),
  }))
  const named = skills.filter(({ score }) => score >= WEIGHTS.comment)
  const skillIds = [...new Set(named.flatMap(({ id }) => lineageOf(hero, id)))]
  const isOneBranch = named.some(({ id }) => lineageOf(hero, id).length === skillIds.length)
  const together = { mention: undefined, score: WEIGHTS.comment + WEIGHTS.text }
  return [
    ...skills.map(({ id, name, mention, score }) => {
      // Of a broad skill and its branch, both named, the branch has them both.
      const isBroader = named.some(
        (other) => other.id !== id && lineageOf(hero, other.id).includes(id),
      )
      return guess(
        id,
        name,
        { skillIds: lineageOf(hero, id) },
        { mention, score: isBroader ? 0 : score },
      )
    }),
    ...(named.length > 1 && !isOneBranch
      ? [guess('together', named.map(({ name }) => name).join(' + '), { skillIds }, together)]
      : []),
    byStat('perception', { stat: 'perception' }),
    ...ATTRIBUTES.map((attribute) => byStat(attribute, { attribute })),
  ]
}
