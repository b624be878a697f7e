import { effectTerms, type Effect, type End } from '../effect'
import type { Term } from '../explained'
import { besideDice, figuresOf } from './bonuses'
import type { Hero, Trait } from './hero'
import { isWeapon, isWorn, liveEnchantments, weakened, type Item } from './item'
import type { Bonus, Source, Target } from './stats'

/** An effect on someone, whatever it comes from. */
export interface Influence extends Effect<Target> {
  /** The same from one round to the next, for the keys of its dice. */
  id: string
  source: Extract<Source, 'item' | 'feature' | 'effect'>
  /** A standing one, which is a part of the sheet, has none. */
  ends?: End
  fresh?: boolean
}

const standing = (source: Influence['source'], id: string, name: string, bonuses: Bonus[]) =>
  bonuses.length > 0 ? [{ id, source, name, description: '', ...figuresOf(bonuses) }] : []

const ofTraits = (source: Influence['source'], traits: Trait[]): Influence[] =>
  traits.flatMap(({ id, name, bonuses }) => standing(source, id, name, bonuses))

/** What is left of a weapon's effect while it is not the one that strikes. */
const atRest = (effect: Influence): Influence => ({
  ...effect,
  modifiers: effect.modifiers.filter(({ target }) => target !== 'attack' && target !== 'damage'),
  damageDice: '',
})

function ofItem({ laid = [] }: Hero, item: Item): Influence[] {
  const { id, name } = item
  return [
    ...standing('item', id, name, weakened(item, besideDice(item))),
    ...liveEnchantments(item).flatMap(({ spell, bonuses }, index) =>
      standing('item', `${id}/${index}`, `${name} (${spell})`, weakened(item, bonuses)),
    ),
    ...laid.filter(({ itemId }) => itemId === id),
  ]
}

/** All that acts on a hero. Every sum takes its terms from these. */
export function effectsOf(hero: Hero, wieldedId?: string): Influence[] {
  const { build, items, laid = [] } = hero
  const gear = items.flatMap((item) => {
    if (item.id === wieldedId) return ofItem(hero, item)
    if (!isWorn(item)) return []
    return isWeapon(item) ? ofItem(hero, item).map(atRest) : ofItem(hero, item)
  })
  return [
    ...gear,
    ...build.skills.flatMap(({ features }) => ofTraits('feature', features)),
    ...ofTraits('effect', build.effects),
    ...laid.filter(({ itemId }) => itemId === null),
  ]
}

/** What the effects add to any of the targets, in a roll with these skills. */
export function termsOf(
  effects: Influence[],
  targets: Target[],
  skills: { name: string }[] = [],
): Term<Source>[] {
  const names = skills.map(({ name }) => name)
  return effects.flatMap((effect) =>
    effectTerms([effect], targets, names).map((term) => ({ ...term, source: effect.source })),
  )
}
