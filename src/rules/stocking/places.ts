import type { Hex } from '../hex/grid'
import { capitalised } from '../tables/grammar'
import { keyOf, type Purpose } from '../tables/table'
import { clipped, type Card, type Slot } from './card'
import { leastBy } from './chance'
import type { Hand } from './deck'
import {
  DRAFT_LIMITS,
  dwellerKeyOf,
  placeKeyOf,
  type DraftFaction,
  type DraftPerson,
  type DraftPlace,
  type Entry,
  type Sort,
} from './draft'
import { errandOf } from './leads'
import { lastRoomOf, layOutRooms } from './rooms'
import { hoardOf } from './treasure'
import { readAttitude, readSign, type Sign } from './vocabulary'

export const PURPOSE_OF: Record<Sort, Purpose> = {
  settlement: 'settlements',
  site: 'sites',
  lair: 'lairs',
  landmark: 'landmarks',
}
const USUAL_SIGN: Record<Sort, Sign> = {
  settlement: 'village',
  site: 'ruins',
  lair: 'cave',
  landmark: 'tower',
}
/** A row of no more letters than this is a name, and not a description. */
const SHORT_TEXT = 50

interface Plan {
  sort: Sort
  /** Without it, a hex stays empty once the rows that suit it have all been used. */
  mayRepeat?: boolean | undefined
}

/** The sort that was meant for a hex gives way to another before one of its rows repeats. */
function chooseRow(hand: Hand, { sort: meant, mayRepeat = false }: Plan) {
  const { danger } = hand.spot
  const wilds: Sort[] = danger > 0 ? ['landmark', 'lair', 'site'] : ['landmark']
  const offerOf = (sort: Sort) => ({
    sort,
    slots: hand.slotsFor(PURPOSE_OF[sort]).filter((slot) => mayRepeat || !hand.wouldRepeat(slot)),
  })
  const isOffered = ({ slots }: { slots: Slot[] }) => slots.length > 0
  const homes = meant === 'settlement' ? [offerOf(meant)].filter(isOffered) : []
  const offers = homes.length > 0 ? homes : wilds.map(offerOf).filter(isOffered)
  const freshest = leastBy(offers, ({ slots }) =>
    slots.reduce(
      (least, slot) => Math.min(least, slot.isPattern ? 0 : hand.usesOf(slot)),
      Infinity,
    ),
  )
  const offer = freshest.find(({ sort }) => sort === meant) ?? freshest[0]
  // The nearer a fight is to the land's danger, the likelier.
  const slot = offer && hand.choose(offer.slots, ({ row }) => ((row.rating ?? danger) + 1) ** 3)
  return slot && { sort: offer.sort, slot, isRepeat: hand.wouldRepeat(slot) }
}

function nameOf(hand: Hand, card: Card, sort: Sort): string {
  const isName = sort !== 'settlement' && card.text.length <= SHORT_TEXT
  const name =
    card.name('name') ||
    (isName && card.text) ||
    (hand.name('placeNames')?.name ?? clipped(card.text || card.slot.table.name, SHORT_TEXT))
  return hand.deck.claim(capitalised(name))
}

/** One that the campaign has under that name, or else a new one, as a table of factions tells it. */
function ownerOf(hand: Hand, name: string): { key: string; faction?: DraftFaction } {
  const isMeant = (other: string) => keyOf(other) === keyOf(name)
  const known = hand.deck.ground.factions.find((each) => isMeant(each.name))
  if (known) return { key: known.id }
  const slot = hand.slotsFor('factions').find((each) => isMeant(each.typed('name')))
  const card = slot && hand.take(slot)
  const key = `faction/${keyOf(name)}`
  const told = { text: card?.text ?? '', secret: card?.cell('secret') ?? '' }
  const aim = card?.name('aim') ?? ''
  return {
    key,
    faction: { kind: 'faction', key, locked: false, name, aim, ...told, cast: {}, rowIds: [] },
  }
}

function dwellerOf(
  hand: Hand,
  card: Card,
  placeKey: string,
  named: ReturnType<Hand['name']>,
): DraftPerson {
  const role = card.name('dweller')
  const attitude = readAttitude(card.cell('attitude')) ?? 'neutral'
  return {
    kind: 'person',
    key: dwellerKeyOf(placeKey),
    locked: false,
    name: hand.deck.claim(named?.name ?? capitalised(role)),
    gender: named?.gender ?? null,
    role,
    text: '',
    secret: card.cell('dwellerSecret'),
    attitude,
    foeId: attitude === 'hostile' ? (card.drawn.foes[0]?.foeId ?? null) : null,
    motive: '',
    tie: '',
    cast: { home: placeKey, place: placeKey },
    rowIds: [],
  }
}

/** A place, then its dweller and its owner if it has such; nothing if no row suits the hex. */
export function drawPlace(hand: Hand, hex: Hex, plan: Plan, given?: Slot): Entry[] {
  const chosen = given ? { sort: plan.sort, slot: given, isRepeat: false } : chooseRow(hand, plan)
  if (!chosen) return []
  const [{ sort, slot, isRepeat }, key] = [chosen, placeKeyOf(hex)]

  const role = slot.typed('dweller')
  const named = role ? hand.name('personNames', slot.genderIn(role)) : undefined
  const card = hand.take(slot, { gender: named?.gender })
  const name = nameOf(hand, card, sort)
  const dweller = card.cell('dweller') ? dwellerOf(hand, card, key, named) : undefined
  const owner = card.name('faction') ? ownerOf(hand, card.name('faction')) : undefined

  const { foes, rating } = card.drawn
  const hasHeart = foes.length > 0 || rating !== null || card.cell('heart') !== ''
  const hoard = hasHeart ? hoardOf(hand, card, { isLast: true }) : undefined
  const last = hoard && lastRoomOf(card, name, hoard)
  const isSite = sort === 'site' || slot.tableIn('rooms') !== undefined
  const place: DraftPlace = {
    kind: 'place',
    key,
    locked: false,
    sort,
    isRepeat,
    hex,
    name,
    sign: readSign(card.cell('sign')) ?? USUAL_SIGN[sort],
    text: keyOf(card.text) === keyOf(name) ? '' : card.text,
    secret: card.cell('secret'),
    rooms: isSite ? layOutRooms(hand, card, last) : last ? [{ ...last, ways: [] }] : [],
    cast: { ...(dweller && { person: dweller.key }), ...(owner && { faction: owner.key }) },
    words: {
      foe: hand.deck.ground.foes.find(({ id }) => id === foes[0]?.foeId)?.name ?? '',
      treasure: clipped(hoard?.finds[0]?.name ?? ''),
    },
    hooks: {
      rumour: card.cell('rumour', DRAFT_LIMITS.rumour),
      lie: card.cell('lie', DRAFT_LIMITS.rumour),
      errand: card.cell('quest') ? errandOf(card, card.cell('goal')) : null,
    },
    // Its own row comes first, though its dweller was named before.
    rowIds: [...new Set([slot.row.id, ...hand.rowIds])],
  }
  return [place, dweller, owner?.faction].filter((entry) => entry !== undefined)
}
