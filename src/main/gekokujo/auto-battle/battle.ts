import { refuse } from '@api/base/errors'
import { advanceOf } from '@api/play/skirmish'
import type { View } from '@main/engine/context'
import type { Encounter } from '@main/play/encounter/opening'
import type { Row } from '@main/store/rows'
import { encounters, offers } from '@main/store/schema'
import { workOut, type Ledger, type Payment, type Terms } from '@rules/gekokujo/auto-battle'

export type OfferRow = Row<typeof offers>
export type AcceptedOffer = OfferRow & { payment: Payment }

export interface Battle {
  encounter: Encounter
  terms: Terms
  accepted: AcceptedOffer[]
  conditionals: OfferRow[]
  /** A line for each accepted offer, in the same order. */
  ledger: Ledger
}

export function battleOf({ rows }: View, encounterId: string): Battle {
  const encounter = rows.get(encounters, encounterId)
  const terms = {
    ...(encounter.terms ?? refuse('otherGame')),
    rating: encounter.rating ?? Infinity,
    advance: advanceOf(encounter.aid),
  }
  const all = rows.list(offers, { encounterId })
  const accepted = all.filter((offer): offer is AcceptedOffer => offer.payment !== null)
  const conditionals = all.filter((offer) => offer.payment === null)
  return { encounter, terms, accepted, conditionals, ledger: workOut(terms, accepted) }
}

export function ratedBattleOf(view: View, encounterId: string): Battle {
  const battle = battleOf(view, encounterId)
  const { isParty, kind, rating } = battle.encounter
  if (!isParty || kind !== 'fight') refuse('notAutoBattle')
  return rating === null ? refuse('needsRating') : battle
}
