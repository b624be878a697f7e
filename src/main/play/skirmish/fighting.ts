import type { ParsedInput } from '@api/base/endpoints'
import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Outcome } from '@api/play/encounter'
import type { Skirmished } from '@api/play/skirmish'
import { siteOf } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { encounters, groups } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import {
  bonusOf,
  degreeOn,
  difficultyOf,
  enemyLossesOf,
  lossesOf,
  shareOut,
} from '@rules/crusade/skirmish'
import { CHECK_DIE, isSuccess, type Degree } from '@rules/degrees'
import { die } from '@rules/dice/expression'
import { recordIn, type Encounter } from '../encounter/opening'
import { releaseFollowers } from '../group/followers'
import { HOLDING, isPlaced, named, standsAt, type Group } from '../group/groups'
import { changeHeads, isWipedOut } from '../group/heads'
import { partInAssault } from '../holding/holdings'
import { fallBack, wayBackOf } from './falling-back'
import { headsOf, isForWalls, sidesOf, type Sides } from './sides'

type Ruling = Omit<ParsedInput<'skirmish.fight'>, 'id'>

export interface Settled extends Skirmished {
  entry: Entry
}

/** What a degree costs each of our squads and the force, unless the GM says otherwise. */
function tollOf(view: View, sides: Sides, degree: Degree, ruling: Ruling) {
  const [{ squads, force, matchup }, rules] = [sides, rulesOf(view)]
  const [ours, theirs] = [headsOf(squads), force?.headcount ?? 0]
  const { losses = lossesOf(sum(ours), degree, matchup, rules) } = ruling
  const { forceLosses = enemyLossesOf(theirs, degree, matchup, rules) } = ruling
  return { shares: shareOut(losses, ours), forceLosses: Math.min(theirs, forceLosses) }
}

/** Where the loser goes. One that has marched on since the fight began is left where it is. */
function retreatOf(view: View, group: Group, encounter: Encounter) {
  const site = siteOf(encounter)
  return site && standsAt(group, site) ? wayBackOf(view, group) : undefined
}

/** A squad's own encounter is never a part of the party's story, so it needs no other entries. */
function settle(context: Context, id: string, outcome: Outcome, skirmish: Skirmished): void {
  context.rows.update(encounters, id, { open: false, proposed: false, outcome, skirmish })
}

function requireSquads(view: View, id: string): Encounter {
  const encounter = view.rows.get(encounters, id)
  if (!encounter.open) refuse('encounterClosed')
  return encounter.isParty ? refuse('notSkirmish') : encounter
}

function roll(context: Context, encounter: Encounter, { matchup }: Sides, by: 'own' | 'world') {
  const subject = [encounter.groupName, encounter.spot?.label].filter(Boolean).join(', ')
  const reason = { purpose: 'skirmish', subject, bonus: bonusOf(matchup) } as const
  const key = by === 'own' ? 'skirmish' : `${encounter.id}/skirmish`
  const face = context.dice[by](key, die(CHECK_DIE), reason).total
  const { strength, walls } = matchup
  return { face, strength, walls, difficulty: difficultyOf(matchup, rulesOf(context)) }
}

/** Each side's dead, and where each goes. Nothing is written yet, so that the fight is told first. */
export function fatesOf(
  view: View,
  encounter: Encounter,
  sides: Sides,
  degree: Degree,
  ruling: Ruling = {},
) {
  const { shares, forceLosses } = tollOf(view, sides, degree, ruling)
  const fate = (group: Group, lost: number, isBeaten: boolean) => {
    const isGone = lost > 0 && lost === group.headcount
    return {
      group,
      lost,
      isGone,
      to:
        isBeaten && !isGone && !isForWalls(view, sides)
          ? retreatOf(view, group, encounter)
          : undefined,
    }
  }
  const won = isSuccess(degree)
  const theirs = sides.force && fate(sides.force, forceLosses, won)
  // Nobody runs from a force that is no more.
  const isBeaten = !won && !theirs?.isGone
  return { ours: sides.squads.map((squad, at) => fate(squad, shares[at] ?? 0, isBeaten)), theirs }
}

/** Settles a squad's open fight. `by` says whose die it is: the GM's step's, or the world's. */
export function fightSkirmish(
  context: Context,
  id: string,
  ruling: Ruling = {},
  by: 'own' | 'world' = 'own',
): Settled {
  const { rows } = context
  const encounter = requireSquads(context, id)
  if (encounter.kind !== 'fight') refuse('notSkirmish')
  const sides = sidesOf(context, encounter) ?? refuse('needsRating')
  const rolled = ruling.degree ? null : roll(context, encounter, sides, by)
  const degree = ruling.degree ?? degreeOn(rolled?.face ?? 0, sides.matchup, rulesOf(context))
  const { ours, theirs } = fatesOf(context, encounter, sides, degree, ruling)
  const [retreat, wipedOut] = [ours.find(({ to }) => to)?.to, ours.every(({ isGone }) => isGone)]
  const leader = rows.get(groups, encounter.groupId)
  const assault = partInAssault(context, id, leader)

  const entry: Entry = {
    kind: 'skirmish',
    group: named(leader),
    allies: sides.squads.slice(1).map(named),
    title: encounter.title,
    at: encounter.spot,
    rating: sides.matchup.rating,
    roll: rolled,
    degree,
    fellBackTo: retreat && encounter.mapId ? spotOf(rows, encounter.mapId, retreat) : null,
    wipedOut,
    enemy: theirs?.isGone ? 'wipedOut' : theirs?.to ? 'fellBack' : null,
    ...(assault && { assault }),
  }
  recordIn(context, encounter, entry)

  const all = theirs ? [...ours, theirs] : ours
  for (const { group, lost, to } of all) {
    changeHeads(context, group, -lost, '', id)
    if (to && isPlaced(group)) fallBack(context, group, to, theirs !== undefined)
    if (lost > 0 && isWipedOut(rows.get(groups, group.id))) takeOut(context, group)
  }
  const skirmish = {
    degree,
    losses: Object.fromEntries(all.map(({ group, lost }) => [group.id, lost])),
    displacedIds: all.filter(({ to, isGone }) => to ?? isGone).map(({ group }) => group.id),
  }
  const defeat = retreat ? 'fled' : 'lost'
  settle(context, id, isSuccess(degree) && !wipedOut ? 'won' : defeat, skirmish)
  return { ...skirmish, entry }
}

/** An enemy leaves the map. A squad's token stays where it fell, with what it carried. */
function takeOut(context: Context, { id, kind }: Group): void {
  if (kind === 'squad') return context.rows.update(groups, id, { halted: true, progress: 0 })
  context.rows.update(groups, id, { ...HOLDING, queue: [], mapId: null, hex: null })
  releaseFollowers(context, id)
}

/** The squad keeps clear of a fight, or rides past an event that needs none. */
export function passBy(context: Context, id: string, avoided: boolean): Settled {
  const encounter = requireSquads(context, id)
  const { title, kind: encounterKind, rating, spot: at } = encounter
  const group = named(context.rows.get(groups, encounter.groupId))
  const entry: Entry = { kind: 'passedBy', group, title, encounterKind, rating, at, avoided }
  recordIn(context, encounter, entry)
  const skirmish = { degree: null, losses: {}, displacedIds: [] }
  settle(context, id, avoided ? 'fled' : 'resolved', skirmish)
  return { ...skirmish, entry }
}
