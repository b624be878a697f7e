import type { Entry } from '@api/base/entries'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { combatantOf, openFight, recordFight, type CombatantRow } from '@main/play/fight/fights'
import { combatants } from '@main/store/schema'
import { penaltyOf, type Rated } from '@rules/kaminohikari/attempt'
import type { Character } from '@rules/kaminohikari/character'
import { statsOf, warningsOf } from '@rules/kaminohikari/sheet'
import { characters } from './characters'

/** A sheet, reached by its own id or by that of its token. */
export interface Person extends Rated {
  id: string
  name: string
  /** `null` for a foe in a fight, whose token holds its copy. */
  sheetId: string | null
  token: CombatantRow | null
}

export function personOf(view: View, id: string): Person {
  const token = view.rows.find(combatants, id) ? combatantOf(view, id) : null
  const sheetId = token ? token.heroId : id
  const { build, state } = sheetId ? view.rows.get(characters, sheetId) : (token?.body as Character)
  const name = token?.name ?? view.rows.get(characters, id).name
  return { id, name, sheetId, token, build, state, stats: statsOf({ build, state }, rulesOf(view)) }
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
  changes: Partial<Character>,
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
  const { id, name, build, state, stats } = person
  const penalty = penaltyOf(person, { range: null, penalty: 0 })
  return { id, name, build, state, stats, penalty, warnings: warningsOf(person, stats) }
}
