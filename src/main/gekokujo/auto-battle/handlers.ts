import { refuse } from '@api/base/errors'
import type { autoBattleApi, Bid } from '@api/gekokujo/auto-battle'
import { overwrite } from '@main/base/editing'
import type { Context, Handlers, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { heroes, offers } from '@main/store/schema'
import { loadHero } from '../sheet/heroes'
import { battleOf, type Battle } from './battle'
import { priceBid } from './means'
import {
  acceptOffer,
  battleFor,
  pay,
  recordLine,
  refuseIfBarred,
  vigourOf,
  type NewOffer,
} from './offering'
import { setCharged, settle } from './settle'
import { effectsOnRoll, payersOf } from './terms'
import { viewBattle, viewFighter } from './view'

const nameOfBid = (view: View, { terms }: Battle, heroId: string, bid: Bid): string =>
  bid.kind === 'roll' ? '' : priceBid(loadHero(view, heroId), bid, rulesOf(view), terms.rules).name

function holdOffer(context: Context, newOffer: NewOffer): void {
  const { encounterId, heroId, bid } = newOffer
  const battle = battleFor(context, encounterId, payersOf(heroId, bid))
  if (battle.ledger.won) refuse('offer.alreadyWon')
  const unpaid = { payment: null, vigour: {}, cost: null, charged: false, typed: false }
  const name = nameOfBid(context, battle, heroId, bid)
  context.rows.insert(offers, { ...newOffer, ...unpaid, name, realTime: context.realTime })
}

/** For "a spell or technique" that is the cheapest one that covers the debt, else the best. */
function bidByOrder(context: Context, encounterId: string, heroId: string): Bid {
  const battle = battleFor(context, encounterId, [heroId])
  const [{ rating }, { paid }] = [battle.terms, battle.ledger]
  const fighter = viewFighter(context, battle, heroId)
  const { name, standingOrder: order } = fighter
  if (order === 'hp') return { kind: 'hp', helpers: [] }
  if (order === 'roll' || (order === 'mythic' && fighter.mythicLeft > 0)) return { kind: order }

  const abilities = fighter.means
    .filter(({ bid }) => order === 'ability' && bid.kind === 'ability')
    .sort((a, b) => (a.worth ?? 0) - (b.worth ?? 0))
  const chosen = abilities.find(({ worth }) => (worth ?? 0) >= rating - paid) ?? abilities.at(-1)
  return chosen?.bid ?? refuse('noStandingOrder', { name })
}

export const autoBattleHandlers: Handlers<typeof autoBattleApi> = {
  'autoBattle.get': (view, { encounterId }) => viewBattle(view, encounterId),

  'autoBattle.offer'(context, { conditional, ...fields }) {
    const newOffer = { ...fields, id: context.newId('offer'), byStandingOrder: false }
    ;(conditional ? holdOffer : acceptOffer)(context, newOffer)
    return { id: newOffer.id }
  },

  'autoBattle.accept'(context, { id }) {
    const offer = context.rows.get(offers, id)
    if (offer.payment) refuse('notConditional')
    context.rows.remove(offers, id)
    acceptOffer(context, offer)
  },

  'autoBattle.followOrder'(context, { encounterId, heroId }) {
    const [id, bid] = [context.newId('offer'), bidByOrder(context, encounterId, heroId)]
    context.assume('bid', bid)
    acceptOffer(context, {
      id,
      encounterId,
      heroId,
      bid,
      link: '',
      note: '',
      byStandingOrder: true,
    })
    return { id }
  },

  'autoBattle.correct'(context, { id, changes }) {
    const { rows } = context
    const old = rows.get(offers, id)
    const { encounterId, heroId, bid } = overwrite(context, old, changes)
    const payerIds = payersOf(heroId, bid)
    const isRepaid = Boolean(changes.bid) || heroId !== old.heroId
    const battle = battleFor(context, encounterId, isRepaid ? payerIds : [])
    context.about(rows.get(heroes, heroId).name)
    rows.update(offers, id, changes)
    if (!isRepaid) return
    if (!old.payment)
      return rows.update(offers, id, { name: nameOfBid(context, battle, heroId, bid) })

    setCharged(context, old, false)
    const vigour = { ...vigourOf(context, battle, payerIds), ...old.vigour }
    // A roll that only changes hands keeps its die.
    const paid =
      old.payment.kind === 'roll' && !changes.bid
        ? { payment: { ...old.payment, effects: effectsOnRoll(loadHero(context, heroId)) } }
        : pay(context, battle, heroId, bid)
    rows.update(offers, id, { vigour, ...paid })
    const { accepted } = battleOf(context, encounterId)
    const index = accepted.findIndex((offer) => offer.id === id)
    refuseIfBarred(context, battle, accepted, index)
    settle(context, encounterId)
    recordLine(context, battleOf(context, encounterId), id, 'corrected')
  },

  'autoBattle.remove'(context, { id }) {
    const offer = context.rows.get(offers, id)
    const before = battleFor(context, offer.encounterId, [])
    context.about(context.rows.get(heroes, offer.heroId).name)
    setCharged(context, offer, false)
    context.rows.remove(offers, id)
    settle(context, offer.encounterId)
    recordLine(context, before, id, 'removed')
  },
}
