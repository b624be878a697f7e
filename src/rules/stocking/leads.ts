// Rumours and quests. A place's own row tells them best; the tables of rumours and quests serve a
// place whose row has none, and a reroll.
import { capitalised } from '../tables/grammar'
import { blanksIn } from './blanks'
import { clipped, type Card } from './card'
import type { Hand } from './deck'
import {
  DRAFT_LIMITS,
  type Cast,
  type DraftPlace,
  type DraftQuest,
  type DraftRumour,
  type Errand,
} from './draft'
import { payOf } from './treasure'
import type { Blank } from './vocabulary'

const MOST_DAYS = 365

export interface Lead {
  key: string
  place: DraftPlace
  /** Where it is heard, and from whom. */
  from: Pick<Cast, 'home' | 'giver'>
  /** The words that a reroll is to replace. */
  notAgain?: string | undefined
}

export const errandOf = (card: Card, goal: string): Errand => ({
  name: capitalised(card.name('quest') || card.name('name') || clipped(goal)),
  goal,
  days: card.number('days', MOST_DAYS),
  reward: payOf(card),
})

/** Whether every blank in a text has something to fill it. */
function canTell({ place, from }: Lead, text: string): boolean {
  const known: Partial<Record<Blank, unknown>> = { ...place.words, ...place.cast, ...from }
  return text !== '' && blanksIn(text).every((blank) => /^(place|way)$/.test(blank) || known[blank])
}

/** The spare tables speak of foes and dangers, which only a place with rooms has. */
const sparesFor = (hand: Hand, { place }: Lead, purpose: 'rumours' | 'quests') =>
  place.rooms.length > 0 ? hand.slotsFor(purpose) : []

const commonOf = (hand: Hand, { key, place, from }: Lead) => ({
  key,
  locked: false,
  text: '',
  secret: '',
  cast: { place: place.key, ...from },
  rowIds: hand.rowIds,
})

function spareRumour(hand: Hand, lead: Lead, truth: boolean): string | undefined {
  const slot = hand.choose(
    sparesFor(hand, lead, 'rumours').filter((each) =>
      canTell(lead, truth ? each.row.text : each.typed('lie')),
    ),
  )
  const card = slot && hand.take(slot)
  return card && clipped(truth ? card.text : card.cell('lie'), DRAFT_LIMITS.rumour)
}

export function drawRumour(hand: Hand, lead: Lead, truth: boolean): DraftRumour | undefined {
  const own = lead.place.hooks[truth ? 'rumour' : 'lie']
  const name = own !== lead.notAgain && canTell(lead, own) ? own : spareRumour(hand, lead, truth)
  return name ? { kind: 'rumour', name, truth, ...commonOf(hand, lead) } : undefined
}

function spareErrand(hand: Hand, lead: Lead): Errand | undefined {
  const slot = hand.choose(
    sparesFor(hand, lead, 'quests').filter((each) =>
      canTell(lead, each.row.text + each.typed('quest')),
    ),
  )
  const card = slot && hand.take(slot)
  return card && errandOf(card, card.text)
}

export function drawQuest(hand: Hand, lead: Lead): DraftQuest | undefined {
  const own = lead.place.hooks.errand
  const fitting = own && canTell(lead, own.name + own.goal) ? own : undefined
  const isFresh = fitting && fitting.name !== lead.notAgain
  const errand = isFresh ? fitting : (spareErrand(hand, lead) ?? fitting)
  return errand?.name ? { kind: 'quest', ...errand, ...commonOf(hand, lead) } : undefined
}
