import { effectTerms, NO_FIGURES, type Effect } from '../effect'
import type { Term } from '../explained'
import {
  partsOf,
  type Build,
  type Character,
  type Part,
  type Source,
  type State,
} from './character'
import { DAZE_PENALTY, has, type ConditionKind } from './conditions'
import type { Target } from './stats'
import { daysAwake } from './wakefulness'
import { bleedingOf } from './wounds'

/** An effect as it counts for its bearer. Those of the rules have no name, but a source. */
export interface Borne extends Effect<Target> {
  id: string
  source: Source
  isBleed?: true
  /** It stands on a part of the sheet. */
  ofSheet?: true
}

/** What a sum is made with. */
export interface Means {
  skillId?: string | null
  styleId?: string | null
  weaponId?: string | undefined
}

/** Of two that a sheet calls attuned, the first is. */
export const attunedIn = (build: Build): Part<'artifact'> | undefined =>
  partsOf(build, 'artifact').find(({ attuned }) => attuned)

function isAtWork(build: Build, part: Part): boolean {
  if (part.kind === 'ofuda') return part.lasting && part.count > 0
  if (part.kind === 'artifact') return part === attunedIn(build)
  if (part.kind === 'weapon') return part.inHand
  return part.kind === 'armour' ? part.worn : part.kind === 'perk'
}

const borne = (effect: Partial<Borne> & Pick<Borne, 'id' | 'name'>): Borne => ({
  ...NO_FIGURES,
  source: 'modifier',
  ...effect,
})

/** The conditions that add to every need. */
function hindrancesOf(state: State): Borne[] {
  const rankOf = (kind: ConditionKind) =>
    state.conditions.find((each) => each.kind === kind)?.rank ?? 0
  const penalties = [
    ['dazed', has(state, 'dazed') ? DAZE_PENALTY : 0],
    ['tired', daysAwake(state) + rankOf('tired')],
    ['fear', rankOf('fear')],
  ] as const
  return penalties.flatMap(([source, value]) =>
    value ? borne({ id: source, name: '', source, modifiers: [{ target: 'need', value }] }) : [],
  )
}

/** What lies on a weapon adds to the attacks and damage of that weapon alone. */
const withoutBlows = (effect: Borne): Borne => ({
  ...effect,
  damageDice: '',
  modifiers: effect.modifiers.filter(({ target }) => target !== 'attack' && target !== 'damage'),
})

/** All that acts on someone now. Every sum takes its terms from here. */
export function effectsOf({ build, state, laid = [] }: Character, weaponId?: string): Borne[] {
  const atWork = build.parts.filter((part) => isAtWork(build, part))
  return [
    ...hindrancesOf(state),
    ...atWork.flatMap((part) => ('modifiers' in part ? borne({ ...part, ofSheet: true }) : [])),
    ...state.conditions.map(borne),
    ...state.bleeds.map(({ id, damage }) =>
      borne({ id, name: '', isBleed: true, eachRound: `-${bleedingOf(damage).dice ?? 0}` }),
    ),
    ...laid.flatMap((effect) => {
      if (!effect.partId) return borne(effect)
      const thing = atWork.find(({ id }) => id === effect.partId)
      if (!thing) return []
      return thing.kind === 'weapon' && thing.id !== weaponId
        ? withoutBlows(borne(effect))
        : borne(effect)
    }),
  ]
}

/** All that the effects on someone add to one thing. */
export function modifierTerms(
  character: Character,
  target: Target,
  { skillId, styleId, weaponId }: Means = {},
): Term<Source>[] {
  const skills = character.build.parts.flatMap(({ id, name }) =>
    id && (id === skillId || id === styleId) ? name : [],
  )
  return termsFrom(effectsOf(character, weaponId), target, skills)
}

export const termsFrom = (effects: Borne[], target: Target, skills?: string[]): Term<Source>[] =>
  effects.flatMap((effect) =>
    effectTerms([effect], [target], skills).map(({ name, value }) => ({
      source: effect.source,
      value,
      ...(name && { name }),
    })),
  )

/** The dice that effects add to a blow's damage. */
export const extraDamageOf = (character: Character, weaponId?: string) =>
  effectsOf(character, weaponId).flatMap(({ name, damageDice: dice }) =>
    dice ? { name, dice } : [],
  )
