import { USUAL_PORTIONS } from '@api/play/camp'
import type { View } from '@main/engine/context'
import {
  WEIGHTS,
  type FreeRoll,
  type Guess,
  type Intent,
  type PlayerMove,
} from '@main/engine/intent'
import { sureness } from '@main/story/inbox/weighing'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { survivalSkills } from '../combat/guesses'
import { loadHero } from '../sheet/heroes'
import { difficultyDial } from './checks'

const HUNT = 'hunt'
const HUNTING =
  /(?<!\p{L})(?:(?:по)?охо(?:чусь|тит(?:ь?ся)|тимся)|(?<=^ ?|на )охот[ау](?! \p{L}+ть)|(?:добу|добы|подстрел)\p{L}* дич[ьи]|за дичью|(?<!the )hunt(?:s|ing)?)(?!\p{L})/u

/** By the rules a hunt takes the whole party a day in camp, so it is never taken for granted. */
function huntsOf(view: View, move: PlayerMove, score: number, roll?: FreeRoll): Guess[] {
  const say = move.translator.using(INTENT_PHRASES)
  const hero = loadHero(view, move.heroId)
  const approach = { skillIds: survivalSkills(hero).skillIds }
  const dial = difficultyDial(view, move, roll)
  const common = { score, dial, thing: HUNT, mentions: [move.words.saying(HUNTING)] }
  const inCamp: Guess = {
    ...common,
    key: 'hunt/camp',
    title: say('hunt'),
    rolls: { [`${hero.id}/hunt`]: roll },
    notes: () => [say('portions', { n: USUAL_PORTIONS })],
    order: (difficulty) => ({
      name: 'camp.rest',
      input: {
        groupId: hero.groupId,
        rest: 'long',
        activities: { [hero.id]: { kind: 'hunt', approach, difficulty, portions: USUAL_PORTIONS } },
      },
    }),
  }
  const asCheck: Guess = {
    ...common,
    key: 'hunt/check',
    title: say('huntCheck'),
    rolls: { roll },
    order: (difficulty) => ({
      name: 'check.roll',
      input: { heroId: hero.id, approach, difficulty },
    }),
  }
  return [inCamp, asCheck]
}

/** `rivals` are the roll's other readings. A hunt stands beside the best of them. */
export function huntsFor(view: View, move: PlayerMove, roll: FreeRoll, rivals: Guess[]): Guess[] {
  const best = rivals.toSorted((a, b) => b.score - a.score)[0]
  const { skillIds } = survivalSkills(loadHero(view, move.heroId))
  const isOfSurvival = best?.key === `check/${skillIds[0] ?? ''}` && best.score > 0
  const said = move.words.saying(HUNTING)
  const isMeant =
    roll.words.saying(HUNTING) ?? (said && !said.isDenied && (isOfSurvival || !roll.comment))
  if (!isMeant || move.isDone(HUNT)) return []
  const hunts = huntsOf(view, move, Math.max(WEIGHTS.doubt, best?.score ?? 0), roll)
  return isOfSurvival ? hunts.slice(0, 1) : hunts
}

/** A hunt that is declared with no dice. */
export function unrolledHunts(view: View, move: PlayerMove): Intent[] {
  const mention = move.words.saying(HUNTING)
  if (!mention || move.hasRolls || move.isDone(HUNT)) return []
  return [{ id: HUNT, guesses: huntsOf(view, move, sureness(mention)) }]
}
