import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Camp } from '@main/store/documents'
import { groups } from '@main/store/schema'
import { rationsPerRest, named, recordFor, type Group } from '../group/groups'
import { blankCamp } from './own-camp'
import { recordRest } from './quiet-days'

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
export function wake(context: Context, party: Group, camp: Camp): void {
  const appetite = rationsPerRest(context, party)
  const rations = Math.min(appetite, party.rations)
  context.rows.update(groups, party.id, { rations: party.rations - rations })
  const eaten = { rations, game: 0, mixture: 0 }
  recordRest(context, party, camp, {
    kind: 'rested',
    group: named(party),
    rest: camp.rest,
    eaten,
    withheld: false,
    heroes: [],
  })
  if (rations < appetite && !camp.idle)
    recordFor(context, party, { kind: 'starving', group: named(party) })
}
