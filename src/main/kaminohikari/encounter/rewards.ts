import type { ParsedInput } from '@api/base/endpoints'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import type { Gift } from '@main/engine/game'
import { recordIn, type Encounter } from '@main/play/encounter/opening'
import { chargeTo } from '@main/play/encounter/till'
import { heroesOnBoard } from '@main/play/fight/fights'
import { encounters } from '@main/store/schema'
import { characters } from '../sheet/characters'
import { giveLine } from '../sheet/things'

/** The game puts no price on anything, so experience is a plain count. */
function awarded({ rows }: Context, heroIds: string[], each: number, reason: string) {
  const present = heroIds.map((id) => rows.get(characters, id))
  for (const { id, build } of present)
    rows.update(characters, id, { build: { ...build, experience: build.experience + each } })
  return { kind: 'xpAwarded', heroes: present.map(({ name }) => name), each, reason } as const
}

/** The party keeps no things in common, so loot that no hero takes is only chronicled. */
export function giveLoot(context: Context, heroId: string | undefined, loot: string[]): void {
  if (!heroId) return
  // It stays, even if the encounter is opened again and cancelled.
  chargeTo(context, null)
  for (const line of loot) giveLine(context, heroId, { line, description: '', quantity: 1 })
}

/** The first of the heroes carries the things, until they are handed on. */
export function giveGift(context: Context, { heroIds, xp, loot, reason }: Gift): void {
  giveLoot(context, heroIds[0], loot)
  if (xp > 0 && heroIds.length > 0)
    record(context, awarded(context, heroIds, xp, reason), { heroIds })
}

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
  rows.update(encounters, id, { xp: (encounter.xp ?? 0) + xp })
  const heroIds = present.map((hero) => hero.id)
  recordIn(context, encounter, awarded(context, heroIds, xp, title), { heroIds })
}
