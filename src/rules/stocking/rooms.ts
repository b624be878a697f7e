import { capitalised } from '../tables/grammar'
import { clipped, type Card, type Slot } from './card'
import type { Hand } from './deck'
import { DRAFT_LIMITS, type DraftRoom } from './draft'
import { hoardOf, makeFind, type Hoard } from './treasure'

const MOST_FOES = 20
const MOST_RATING = 999

type Unjoined = Omit<DraftRoom, 'ways'>

const trapOf = (card: Card, name: string): DraftRoom['trap'] =>
  name ? { name: clipped(name), check: card.check('check'), damage: card.dice('damage') } : null

/** What a find does is told in the room's secret, since a reward holds only its name. */
function contentsOf({ drawn }: Card, { reward, finds }: Hoard, secret: string) {
  const told = finds.flatMap((find) => (find.about ? makeFind({ ...find, figures: '' }) : []))
  return {
    secret: clipped([secret, ...told].filter(Boolean).join('\n'), DRAFT_LIMITS.text),
    rating: drawn.rating ? Math.min(drawn.rating, MOST_RATING) : null,
    foes: drawn.foes.slice(0, MOST_FOES),
    reward,
  }
}

function roomOf(hand: Hand, card: Card): Unjoined {
  const name = card.name('name')
  return {
    name: capitalised(name || clipped(card.text)) || clipped(card.slot.table.name),
    text: name || card.text.length > DRAFT_LIMITS.name ? card.text : '',
    trap: trapOf(card, card.cell('trap')),
    ...contentsOf(card, hoardOf(hand, card, { isLast: false }), card.cell('secret')),
  }
}

/** The last room is told in the place's own row, and so holds what its rumours speak of. */
export const lastRoomOf = (place: Card, placeName: string, hoard: Hoard): Unjoined => ({
  name: place.name('heart') || placeName,
  text: place.cell('heartText'),
  trap: trapOf(place, place.cell('trap')),
  ...contentsOf(place, hoard, ''),
})

/** Up to so many different rows, in the order of their table, which runs from the outside in. */
function several(hand: Hand, slots: Slot[], count: number): Slot[] {
  const chosen = new Set<Slot | undefined>()
  for (let time = 0; time < count; time++) {
    chosen.add(hand.choose(slots.filter((slot) => !chosen.has(slot))))
  }
  return slots.filter((slot) => chosen.has(slot))
}

/** Rooms that belong to no theme get one of the GM's traps, in a room that would be empty. */
function setTrap(hand: Hand, rooms: Unjoined[]): void {
  const room = hand.chance.pick(rooms.filter((each) => !each.trap && each.foes.length === 0))
  const slot = room && hand.choose(hand.slotsFor('traps'))
  if (!slot) return
  const card = hand.take(slot)
  room.trap = trapOf(card, card.cell('name') || card.text)
}

/** Each room opens off one of the two before it, and now and then off both. */
function waysInto({ chance }: Hand, index: number): DraftRoom['ways'] {
  const before = [index - 1, index - 2].filter((from) => from >= 0)
  const joined = chance.oneIn(5) ? before : chance.shuffled(before).slice(0, 1)
  return joined.map((from) => ({ from, check: null }))
}

/** A site: an entrance, a few rooms, the last one beyond them, and often one that is hidden. */
export function layOutRooms(hand: Hand, place: Card, last: Unjoined | undefined): DraftRoom[] {
  const { chance } = hand
  const tableId = place.slot.tableIn('rooms')
  const slots = tableId ? hand.slotsIn(tableId) : hand.slotsFor('rooms')
  const { entrance, inner, hidden } = Object.groupBy(slots, (slot) =>
    slot.typed('entrance') ? 'entrance' : slot.typed('hidden') ? 'hidden' : 'inner',
  )
  const open = [
    ...several(hand, entrance ?? [], 1),
    ...several(hand, inner ?? [], 2 + chance.die(2)),
  ].map((slot) => roomOf(hand, hand.take(slot)))
  if (!tableId) setTrap(hand, open.slice(1))

  const rooms = open.map((room, index) => ({ ...room, ways: waysInto(hand, index) }))
  if (last) {
    rooms.push({ ...last, ways: open.length > 0 ? [{ from: open.length - 1, check: null }] : [] })
  }
  const secret = rooms.length > 0 && !chance.oneIn(4) && hand.choose(hidden ?? [])
  if (secret) {
    const card = hand.take(secret)
    const way = { from: chance.die(rooms.length) - 1, check: card.check('hidden') }
    rooms.push({ ...roomOf(hand, card), ways: [way] })
  }
  return rooms
}
