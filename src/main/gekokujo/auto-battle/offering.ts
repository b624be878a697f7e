import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Bid } from '@api/gekokujo/auto-battle'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { accept, recordIn } from '@main/play/encounter/opening'
import { encounters, heroes, offers } from '@main/store/schema'
import { die } from '@rules/dice/expression'
import { workOut, type Vigour } from '@rules/gekokujo/auto-battle'
import { CHECK_DIE } from '@rules/gekokujo/check'
import { sheetOf } from '@rules/gekokujo/sheet'
import { rankOf } from '@rules/travel/fatigue'
import { loadHero } from '../sheet/heroes'
import { battleOf, ratedBattleOf, type AcceptedOffer, type Battle, type OfferRow } from './battle'
import { priceBid, type Priced } from './means'
import { NO_CHARGE, settle } from './settle'
import { effectsOnRoll, fighterOf, payersOf, rollBonus } from './terms'
import { viewLines } from './view'

/** The open fight, with any payer who has joined the party since it began written into it. */
export function battleFor(context: Context, encounterId: string, payerIds: string[]): Battle {
  const { encounter } = ratedBattleOf(context, encounterId)
  if (!encounter.open) refuse('encounterClosed')
  context.assume('rating', encounter.rating)
  accept(context, encounterId)

  const terms = encounter.terms ?? refuse('otherGame')
  const fighters = { ...terms.fighters }
  for (const id of payerIds) {
    const hero = loadHero(context, id)
    context.about(hero.name)
    if (id in fighters && hero.status !== 'retired') continue
    if (hero.status !== 'active' || hero.groupId !== encounter.groupId) {
      refuse('notInGroup', { name: hero.name })
    }
    fighters[id] = fighterOf(hero, rulesOf(context))
  }
  context.rows.update(encounters, encounterId, { terms: { ...terms, fighters } })
  return battleOf(context, encounterId)
}

export function vigourOf(view: View, { encounter }: Battle, payerIds: string[]) {
  const entries = payerIds.map((id): [string, Vigour] => {
    const hero = loadHero(view, id)
    const { damage, fatigue } = encounter.charged[id] ?? NO_CHARGE
    const hp = sheetOf(hero, rulesOf(view)).stats.maxHp.value - hero.state.damage
    return [id, { hp: hp + damage, fatigue: rankOf(hero.state.fatigue.level) - fatigue }]
  })
  return Object.fromEntries(entries)
}

/** Prices a bid, rolling its die if it has one. */
export function pay(
  context: Context,
  { terms }: Battle,
  heroId: string,
  bid: Bid,
): Priced & { typed: boolean } {
  const hero = loadHero(context, heroId)
  if (bid.kind !== 'roll') {
    return { ...priceBid(hero, bid, rulesOf(context), terms.rules), typed: false }
  }
  const bonus = rollBonus(hero, terms.fighters[heroId]?.level ?? 0).value
  const reason = { purpose: 'autoBattle', subject: hero.name, bonus } as const
  const face = context.dice.own('roll', die(CHECK_DIE), reason).total
  const typed = context.dice.wasTyped('roll')
  const effects = effectsOnRoll(hero)
  return {
    payment: { kind: 'roll', face, ...(effects.length > 0 && { effects }) },
    name: '',
    cost: null,
    typed,
  }
}

export function refuseIfBarred(
  view: View,
  { terms }: Battle,
  lines: AcceptedOffer[],
  index: number,
) {
  const refusal = workOut(terms, lines).lines.at(index)?.refusal
  const name = view.rows.find(heroes, lines.at(index)?.heroId ?? '')?.name ?? ''
  if (refusal) refuse(`offer.${refusal}`, { name })
}

export type NewOffer = Pick<
  OfferRow,
  'id' | 'encounterId' | 'heroId' | 'bid' | 'link' | 'note' | 'byStandingOrder'
>

/** Adds an offer to the end of the ledger and charges for it. */
export function acceptOffer(context: Context, newOffer: NewOffer): void {
  const { id, encounterId, heroId, bid } = newOffer
  const payerIds = payersOf(heroId, bid)
  const battle = battleFor(context, encounterId, payerIds)
  const offer = {
    ...newOffer,
    vigour: vigourOf(context, battle, payerIds),
    ...pay(context, battle, heroId, bid),
    charged: false,
    realTime: context.realTime,
  }
  refuseIfBarred(context, battle, [...battle.accepted, offer], -1)
  context.rows.insert(offers, offer)
  settle(context, encounterId)
  recordLine(context, battleOf(context, encounterId), id, 'made')
}

export function recordLine(
  context: Context,
  battle: Battle,
  offerId: string,
  action: Entry<'offer'>['action'],
): void {
  const line = viewLines(context, battle).find(({ id }) => id === offerId)
  if (!line) return
  const { encounter, terms } = battle
  const { paid } = battleOf(context, encounter.id).ledger
  const entry = { kind: 'offer', action, line, paid, rating: terms.rating } as const
  recordIn(context, encounter, entry, {
    heroId: line.heroId,
    heroIds: payersOf(line.heroId, line.bid),
  })
}
