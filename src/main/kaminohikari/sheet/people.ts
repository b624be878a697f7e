import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { record } from '@main/base/chronicle/record'
import { namesakeOf } from '@main/base/namesake'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { effectsOn, ownEffects, type EffectRow } from '@main/play/effect/laying'
import { combatantOf, openFight, recordFight, type CombatantRow } from '@main/play/fight/fights'
import { combatants } from '@main/store/schema'
import { penaltyOf, type Rated } from '@rules/kaminohikari/attempt'
import {
  isThing,
  partsOf,
  type Build,
  type Character,
  type Laid,
} from '@rules/kaminohikari/character'
import { isHelpless } from '@rules/kaminohikari/conditions'
import { statsOf, warningsOf, type Stats } from '@rules/kaminohikari/sheet'
import { characters } from './characters'

/** A sheet, reached by its own id or by that of its token. */
export interface Person extends Rated {
  id: string
  name: string
  /** `null` for a foe in a fight, whose token holds its copy. */
  sheetId: string | null
  token: CombatantRow | null
}

/** Their targets were checked as they were laid. */
const asLaid = ({ id, name, description, modifiers, damageDice, eachRound }: EffectRow) =>
  ({ id, name, description, modifiers, damageDice, eachRound }) as Laid

const laidOn = (view: View, id: string, { parts }: Build): Laid[] => [
  ...effectsOn(view, id).map(asLaid),
  ...parts
    .filter(isThing)
    .flatMap(({ id: partId }) =>
      ownEffects(view, partId).map((row) => ({ ...asLaid(row), partId })),
    ),
]

export function personOf(view: View, id: string): Person {
  const token = view.rows.find(combatants, id) ? combatantOf(view, id) : null
  const sheetId = token ? token.heroId : id
  const { build, state } = sheetId ? view.rows.get(characters, sheetId) : (token?.body as Character)
  const name = token?.name ?? view.rows.get(characters, id).name
  const character = { build, state, laid: laidOn(view, id, build) }
  const rules = rulesOf(view)
  let stats: Stats | undefined
  return {
    id,
    name,
    sheetId,
    token,
    ...character,
    // The clock looks at everyone at every tick, and seldom needs these.
    get stats() {
      return (stats ??= statsOf(character, rules))
    },
  }
}

export const activePeople = (view: View, groupId?: string): Person[] =>
  view.rows
    .list(characters, { status: 'active', ...(groupId && { groupId }) })
    .map(({ id }) => personOf(view, id))

/** The dying do nothing, and make no roll. */
export function requireLiving({ name, state }: Person): void {
  if (state.dying) refuse('isDying', { name })
}

/** The stunned and the sleeping may be rolled for, but begin nothing of their own. */
export function requireAble(person: Person): void {
  requireLiving(person)
  if (isHelpless(person.state)) refuse('isHelpless', { name: person.name })
}

export function subjectPerson(context: Context, id: string): Person {
  const person = personOf(context, id)
  if (person.token) openFight(context, person.token.fightId)
  context.about(person.name)
  return person
}

export function savePerson(
  { rows }: Context,
  { id, sheetId }: Person,
  changes: Partial<Pick<Character, 'build' | 'state'>>,
): void {
  if (sheetId) rows.update(characters, sheetId, changes)
  else rows.update(combatants, id, { body: { ...rows.get(combatants, id).body, ...changes } })
}

/** Writes in the log of the fight where one of them is in a fight, and else in the chronicle. */
export function recordOf(context: Context, entry: Entry, people: Person[], secret = false): void {
  const tokens = people.flatMap(({ token }) => token ?? [])
  const isUnmet = people.some(
    ({ token, id }) => !token && context.rows.get(characters, id).status === 'foe',
  )
  if (tokens[0]) {
    recordFight(context, tokens[0].fightId, entry, [
      ...tokens,
      ...people.map(({ sheetId }) => ({ heroId: sheetId, hidden: secret || isUnmet })),
    ])
  } else {
    const heroIds = people.flatMap(({ sheetId }) => sheetId ?? [])
    record(context, entry, { heroId: heroIds[0] ?? null, heroIds, secret: secret || isUnmet })
  }
}

export function viewPerson(person: Person): CharacterView {
  const { id, name, build, state, laid, stats } = person
  const penalty = penaltyOf(person, { range: null, penalty: 0 })
  const namesakes = Object.fromEntries(
    partsOf(build, 'weapon').flatMap((weapon) => {
      const skill = namesakeOf(weapon.name, partsOf(build, 'skill'))
      return skill ? [[weapon.id, skill.name]] : []
    }),
  )
  const warnings = warningsOf(person, stats)
  return { id, name, build, state, laid, stats, penalty, warnings, namesakes }
}
