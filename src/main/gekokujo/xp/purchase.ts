import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { PurchaseTarget, Quote, QuoteWarning } from '@api/gekokujo/xp'
import { record } from '@main/base/chronicle/record'
import { createRow } from '@main/base/editing'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { heroes, skills } from '@main/store/schema'
import { featuresEarned, levelOf, priceOf, type Purchase } from '@rules/gekokujo/advancement'
import type { Rules } from '@rules/gekokujo/house-rules'
import { abilitiesOf, castsOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { forHero, inField, refuseIn } from '../refusals'
import { loadHero, type LoadedHero } from '../sheet/heroes'
import { setAbilityLevel } from './ability-level'
import { enter } from './ledger'

/** The thing to be raised. */
interface Ware {
  purchase: Purchase
  name: string
  current: number
  warnings: QuoteWarning[]
  raise(context: Context): void
}

function wareOf(hero: LoadedHero, target: PurchaseTarget, to: number, rules: Rules): Ware {
  if (target.kind === 'attribute') {
    const { attribute } = target
    const raise = ({ rows }: Context) => {
      const { build } = rows.get(heroes, hero.id)
      const attributes = { ...build.attributes, [attribute]: to }
      rows.update(heroes, hero.id, { build: { ...build, attributes } })
    }
    const current = hero.build.attributes[attribute]
    return { purchase: 'attribute', name: attribute, current, warnings: [], raise }
  }
  if (target.kind === 'ability') return abilityWare(hero, target.id, to, rules)

  const { name, level: current } =
    target.kind === 'newSkill'
      ? { name: target.name, level: 0 }
      : (hero.build.skills.find(({ id }) => id === target.id) ??
        refuse('notFound', { id: target.id }))
  const total = featuresEarned(to)
  return {
    purchase: 'skill',
    name,
    current,
    warnings: total > featuresEarned(current) ? [{ kind: 'newFeatures', total }] : [],
    raise(context) {
      if (target.kind === 'skill') return context.rows.update(skills, target.id, { level: to })
      const skill = { heroId: hero.id, name, level: to, description: '', parentId: null }
      createRow(context, skills, 'skill', skill)
    },
  }
}

function abilityWare(hero: LoadedHero, id: string, to: number, rules: Rules): Ware {
  const { kind, name, level, parent } =
    abilitiesOf(hero).find((ability) => ability.id === id) ?? refuse('notFound', { id })
  const magicPoints = sheetOf(hero, rules).stats.magicPoints.value
  const casts = castsOf(magicPoints, to, rules, hero.build.castOverrides[to]).value
  const warnings: QuoteWarning[] = []
  if (to > parent.level)
    warnings.push({ kind: 'aboveParent', parent: parent.name, limit: parent.level })
  if (kind === 'spell' && casts === 0) warnings.push({ kind: 'noCasts', level: to })
  const raise = (context: Context) => setAbilityLevel(context, id, to)
  return { purchase: 'ability', name, current: level, warnings, raise }
}

export function quoteOf(view: View, { heroId, target, to }: ParsedInput<'xp.quote'>) {
  const [hero, rules] = [loadHero(view, heroId), rulesOf(view)]
  const ware = forHero(hero.name, () => inField('purchase', () => wareOf(hero, target, to, rules)))
  const { current } = ware
  if (to <= current) refuseIn(hero.name, 'level', 'notHigher', { current })
  const price = priceOf(ware.purchase, current, to)
  const [free, spentAfter] = [hero.earnedXp - hero.spentXp, hero.spentXp + price.value]
  const quote: Quote = {
    current,
    price,
    freeAfter: free - price.value,
    spentAfter,
    heroLevel: {
      before: levelOf(hero.spentXp, rules).value,
      after: levelOf(spentAfter, rules).value,
    },
    warnings:
      price.value > free ? [{ kind: 'notEnoughXp', free }, ...ware.warnings] : ware.warnings,
  }
  return { hero, ware, quote }
}

export function buy(context: Context, { override, ...order }: ParsedInput<'xp.buy'>): Quote {
  const { hero, ware, quote } = quoteOf(context, order)
  const price = quote.price.value
  for (const warning of override ? [] : quote.warnings) {
    if (warning.kind === 'notEnoughXp')
      refuse('notEnoughXp', { price, name: hero.name, free: warning.free })
    if (warning.kind === 'aboveParent')
      refuseIn(hero.name, 'level', 'aboveParent', { parent: warning.parent, limit: warning.limit })
  }
  context.about(hero.name)
  context.assume('price', price)
  ware.raise(context)

  const bought = {
    purchase: ware.purchase,
    name: ware.name,
    level: { before: ware.current, after: order.to },
  }
  enter(context, hero.id, { cause: { kind: 'purchase', ...bought }, earned: 0, spent: price })
  const entry = { hero: hero.name, ...bought, price, heroLevel: quote.heroLevel, override }
  record(context, { kind: 'purchased', ...entry }, { heroId: hero.id })
  return quote
}
