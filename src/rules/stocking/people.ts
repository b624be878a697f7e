import { capitalised } from '../tables/grammar'
import { blanksIn } from './blanks'
import { clipped } from './card'
import type { Hand } from './deck'
import type { Cast, DraftPerson } from './draft'
import { readAttitude } from './vocabulary'

/** Whom and what a motive may speak of. */
export type Around = Pick<Cast, 'other' | 'place'>

function motiveOf(hand: Hand, gender: DraftPerson['gender'], around: Around) {
  const partsIn = (text: string) =>
    (['other', 'place'] as const).filter((part) => blanksIn(text).includes(part))
  const slot = hand.choose(
    hand.slotsFor('motives').filter(({ row }) => partsIn(row.text).every((part) => around[part])),
  )
  const card = slot && hand.take(slot, { gender: gender ?? undefined })
  const cast: Cast = {}
  for (const part of partsIn(card?.text ?? '')) if (around[part]) cast[part] = around[part]
  return { motive: card?.text ?? '', tie: cast.other ? (card?.name('tie') ?? '') : '', cast }
}

/** Someone who lives in a settlement; `undefined` if no table gives people. */
export function drawPerson(
  hand: Hand,
  { key, home }: { key: string; home: string },
  around: Around,
): DraftPerson | undefined {
  // A person's foes are their own figures, and no fight that the land must allow.
  const slot = hand.choose(hand.slotsFor('people', Math.max(1, hand.spot.danger)))
  if (!slot) return undefined
  const marked = slot.genderIn(slot.row.text) ?? slot.genderIn(slot.typed('role'))
  const named = slot.typed('name') ? undefined : hand.name('personNames', marked)
  const card = hand.take(slot, { gender: named?.gender })
  const gender = named?.gender ?? marked ?? null
  const role = card.name('role') || clipped(card.text)
  const name = card.name('name') || (named?.name ?? capitalised(role))
  if (!name) return undefined
  const { cast, ...motive } = motiveOf(hand, gender, around)
  return {
    kind: 'person',
    key,
    locked: false,
    name: hand.deck.claim(name),
    gender,
    role,
    text: role === card.text ? '' : card.text,
    secret: card.cell('secret'),
    attitude: readAttitude(card.cell('attitude')) ?? 'neutral',
    foeId: card.drawn.foes[0]?.foeId ?? null,
    ...motive,
    cast: { home, ...cast },
    rowIds: hand.rowIds,
  }
}

/** A dweller is a part of their place's story, so only the name can change. */
export function renamed(hand: Hand, person: DraftPerson): DraftPerson | undefined {
  const named = hand.name('personNames', person.gender ?? undefined)
  return named && { ...person, name: hand.deck.claim(named.name), rowIds: hand.rowIds }
}
