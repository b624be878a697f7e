import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { nowOf } from '@main/base/campaign/current'
import type { Context } from '@main/engine/context'
import { blankCamp } from '@main/play/camp/own-camp'
import { recordIn, type Encounter } from '@main/play/encounter/opening'
import { heroesOnBoard } from '@main/play/fight/fights'
import { appetiteOf, named, recordFor, type Group } from '@main/play/group/groups'
import type { Camp } from '@main/store/documents'
import { encounters, groups } from '@main/store/schema'
import { characters } from './characters'

export function makeCamp(
  context: Context,
  party: Group,
  { rest, diets, activities }: ParsedInput<'camp.rest'>,
): void {
  if (Object.keys({ ...diets, ...activities }).length > 0) refuse('otherGame')
  context.rows.update(groups, party.id, {
    camp: blankCamp(rest),
    halted: true,
    lastRestBegan: nowOf(context),
  })
  recordFor(context, party, { kind: 'campMade', group: named(party), rest })
}

/** The sleep itself is the clock's work, and it heals no wound. */
export function wake(context: Context, party: Group, { rest }: Camp): void {
  const appetite = appetiteOf(context, party)
  const rations = Math.min(appetite, party.rations)
  context.rows.update(groups, party.id, { rations: party.rations - rations })
  const eaten = { rations, game: 0, mixture: 0 }
  recordFor(context, party, {
    kind: 'rested',
    group: named(party),
    rest,
    eaten,
    withheld: false,
    heroes: [],
  })
  if (rations < appetite) recordFor(context, party, { kind: 'starving', group: named(party) })
}

/** The game puts no price on anything, so experience is a plain count. */
export function awardExperience(
  context: Context,
  encounter: Encounter,
  { xp }: ParsedInput<'encounter.close'>,
): void {
  const { rows } = context
  const { id, groupId, title } = encounter
  const present =
    heroesOnBoard(context, id)?.map((heroId) => rows.get(characters, heroId)) ??
    rows.list(characters, { groupId, status: 'active' })
  if (xp === 0 || present.length === 0) return
  for (const { id: heroId, build } of present)
    rows.update(characters, heroId, { build: { ...build, experience: build.experience + xp } })
  rows.update(encounters, id, { xp: (encounter.xp ?? 0) + xp })
  const award = { heroes: present.map(({ name }) => name), each: xp, reason: title }
  const heroIds = present.map((hero) => hero.id)
  recordIn(context, encounter, { kind: 'xpAwarded', ...award }, { heroIds })
}
