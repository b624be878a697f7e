import type {
  AutoBattleView,
  ConditionalView,
  FighterView,
  LineView,
} from '@api/gekokujo/auto-battle'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Encounter } from '@main/play/encounter/opening'
import { encounters, fights, heroes } from '@main/store/schema'
import { damageFromRoll, fatigueFromRoll, hpPrice, NO_TOLL } from '@rules/gekokujo/auto-battle'
import { chancesOf } from '@rules/gekokujo/check'
import { leftOf, reservesOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { rankOf, shiftFatigue } from '@rules/travel/fatigue'
import { loadHero } from '../sheet/heroes'
import { ratedBattleOf, type Battle, type OfferRow } from './battle'
import { meansOf, usableMeansOf } from './means'
import { fightersIn, rollBonus } from './terms'

const AWARDS_SHOWN = 4
const AWARDS_SEARCHED = 200

export function viewBattle(view: View, encounterId: string): AutoBattleView {
  const battle = ratedBattleOf(view, encounterId)
  const { encounter, terms, ledger } = battle
  const fighters = encounter.open ? fightersIn(view, encounter) : terms.fighters
  return {
    rating: terms.rating,
    hpPrice: hpPrice(terms.rating),
    paid: ledger.paid,
    won: ledger.won,
    fighters: Object.keys(fighters)
      .filter((id) => view.rows.find(heroes, id))
      .map((id) => viewFighter(view, { ...battle, terms: { ...terms, fighters } }, id)),
    lines: viewLines(view, battle),
    conditionals: battle.conditionals.map((offer) => viewConditional(view, battle, offer)),
    earlierAwards: earlierAwards(view, terms.rating),
  }
}

export function awaitedIn(view: View, { id, open, isParty, kind, rating }: Encounter): string[] {
  if (!open || !isParty || kind !== 'fight' || !rating || view.rows.find(fights, id)) return []
  const { fighters, won } = viewBattle(view, id)
  return fighters
    .filter(({ answered, hp }) => !won && !answered && hp.value > 0)
    .map(({ name }) => name)
}

export function viewLines({ rows }: View, { accepted, ledger }: Battle): LineView[] {
  const nameOf = (heroId: string) => rows.find(heroes, heroId)?.name ?? ''
  return accepted.flatMap(({ encounterId, vigour, cost, charged, ...offer }, index) => {
    const line = ledger.lines[index]
    if (!line) return []
    const damage = Object.entries(line.damage).map(([id, hp]) => ({ name: nameOf(id), hp }))
    return { ...offer, ...line, hero: nameOf(offer.heroId), damage }
  })
}

export function viewFighter(view: View, battle: Battle, id: string): FighterView {
  const { terms, ledger, accepted, conditionals } = battle
  const [hero, rules] = [loadHero(view, id), rulesOf(view)]
  const sheet = sheetOf(hero, rules)
  const { fatigue } = hero.state
  const level = terms.fighters[id]?.level ?? 0
  const bonus = rollBonus(hero, level)
  const { rolls } = ledger.tolls[id] ?? NO_TOLL
  const gained = fatigueFromRoll(rolls, rankOf(fatigue.level), terms.rules)
  return {
    id,
    name: hero.name,
    player: hero.player,
    level,
    hp: sheet.hp,
    maxHp: sheet.stats.maxHp.value,
    fatigue: fatigue.level,
    rollsMade: rolls,
    bonus,
    chances: chancesOf(bonus.value, terms.rating),
    failureDamage: damageFromRoll('failure', id, terms),
    nextRoll: { fatigue: shiftFatigue(fatigue, gained).level, free: rolls > 0 && gained === 0 },
    means: usableMeansOf(hero, rules, terms.rules).map(({ cost, ...means }) => means),
    mythicLeft: leftOf(reservesOf(hero, sheet, rules), 'mythic'),
    answered: [...accepted, ...conditionals].some((offer) => offer.heroId === id),
    standingOrder: hero.build.standingOrder,
  }
}

function viewConditional(view: View, { terms }: Battle, offer: OfferRow): ConditionalView {
  const { id, bid, name, link, note } = offer
  const hero = loadHero(view, offer.heroId)
  const worthOf = (): number | null => {
    if ('id' in bid) {
      const means = meansOf(hero, rulesOf(view), terms.rules).find((m) => m.bid.id === bid.id)
      return bid.worth ?? means?.worth ?? null
    }
    return bid.kind === 'other' ? bid.worth : { roll: null, hp: 1, mythic: 1, pass: 0 }[bid.kind]
  }
  return { id, hero: hero.name, bid, name, worth: worthOf(), link, note }
}

function earlierAwards({ rows }: View, rating: number) {
  return rows
    .list(encounters, { open: false, isParty: true }, { newestFirst: true, limit: AWARDS_SEARCHED })
    .flatMap((each) => (each.xp && each.rating ? [{ rating: each.rating, xp: each.xp }] : []))
    .sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating))
    .slice(0, AWARDS_SHOWN)
}
