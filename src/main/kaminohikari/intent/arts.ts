import type { ArtUse } from '@api/kaminohikari/art'
import type { View } from '@main/engine/context'
import {
  WEIGHTS,
  type FreeRoll,
  type Guess,
  type Intent,
  type Mention,
  type PlayerMove,
} from '@main/engine/intent'
import { aimAmong } from '@main/story/inbox/aiming'
import { turnOf, usesAmong } from '@main/story/inbox/uses'
import { evidenceFor, weightIf } from '@main/story/inbox/weighing'
import { artsOf, speedOf, type Art } from '@rules/kaminohikari/arts'
import { INTENT_PHRASES } from '@wording/kaminohikari/intent'
import { planArt } from '../art/plan'
import { isFoeOf, isHostile, othersAround } from '../art/targets'
import { inRounds } from '../combat/fighters'
import type { Person } from '../sheet/people'
import { foesOf } from './attacks'
import { raisesOf, rollOfDamage, rollsAfter, successesNote } from './dice'

const idOf = ({ ref }: Art) => [ref.partId, ref.technique].filter(Boolean).join('/')

/** An ofuda's name means its use. The making of one is for the GM to begin. */
const usable = (person: Person) => artsOf(person).filter(({ ref }) => !ref.making)

/** An art at each target that it could be meant for, with how far that lags behind the likeliest. */
function usesOf(view: View, move: PlayerMove, person: Person, art: Art, roll?: FreeRoll) {
  const say = move.translator.using(INTENT_PHRASES)
  const friends = othersAround(view, person).filter((each) => !isFoeOf(person, each))
  const aimed = isHostile(art)
    ? foesOf(view, move, person, roll)
    : art.works.aim === 'other'
      ? aimAmong(move, friends, () => Infinity, roll)
      : []
  const targets = aimed.length > 0 ? aimed : [{ target: undefined, lag: 0, mention: undefined }]

  return targets.map(({ target, lag, mention }) => {
    const raises = raisesOf(move, roll)
    const use: ArtUse = {
      art: art.ref,
      raises,
      focused: false,
      ...(target && { targetIds: [target.id] }),
    }
    const guess: Guess = {
      key: `art/${idOf(art)}/${target?.id ?? ''}`,
      title: target ? say('attack', { weapon: art.name, target: target.name }) : art.name,
      score: 0,
      rolls: {
        [art.works.roll === 'defence' ? 'attack' : 'roll']: roll,
        ...rollsAfter(move, roll),
      },
      thing: move.isDone(idOf(art)) ? undefined : idOf(art),
      mentions: [mention],
      encounterId: person.token?.fightId,
      damage: () => rollOfDamage(planArt(view, person, use).damage),
      order: () => ({ name: 'art.use', input: { id: person.id, ...use } }),
      notes() {
        const { costs, minutes, matches } = planArt(view, person, use)
        const mine = matches[0]?.mine
        return [
          roll && mine ? successesNote(move, roll, mine) : false,
          raises > 0 && say('raises', { n: raises }),
          inRounds(view, person.id) !== null && say('speed', { n: speedOf(art).value }),
          minutes > 0 && say('takes', { time: move.translator.duration(minutes) }),
          ...costs.map(({ part: { name, count }, amount }) =>
            say('spends', { name, amount, count }),
          ),
        ]
      },
    }
    return { guess, lag }
  })
}

export function artsFor(view: View, move: PlayerMove, person: Person, roll: FreeRoll): Guess[] {
  const rolled = usable(person).filter(({ works }) => works.roll !== 'none')
  return rolled.flatMap((art) => {
    const { mention, score } = evidenceFor(move, roll, art.name)
    const uses = usesOf(view, move, person, art, roll)
    // A technique that is named outweighs the plain blow, and a style's art its bare roll.
    const own = weightIf(score > 0, score + WEIGHTS.awaited + WEIGHTS.comment)
    return uses.slice(0, score > 0 ? undefined : 1).map(({ guess, lag }) => ({
      ...guess,
      score: Math.max(0, own - lag),
      mentions: [mention, ...(guess.mentions ?? [])],
    }))
  })
}

export function namedArts(
  view: View,
  move: PlayerMove,
  person: Person,
  isFree: (mention: Mention) => boolean,
): Intent[] {
  return usesAmong(move, usable(person), () => false, isFree).flatMap(
    ({ mention, things, score }) => {
      // Each pool is a use of its own.
      if (mention.nth && move.hasRolls && things.some(({ works }) => works.roll !== 'none'))
        return []
      const [id = ''] = things.map((art) => turnOf(idOf(art), mention))
      const guesses = things
        .flatMap((art) => usesOf(view, move, person, art))
        .map(({ guess, lag }) => ({
          ...guess,
          thing: id,
          score: Math.max(0, score - lag),
          mentions: [mention, ...(guess.mentions ?? [])],
        }))
      return things.some((art) => move.isDone(turnOf(idOf(art), mention))) ? [] : { id, guesses }
    },
  )
}
