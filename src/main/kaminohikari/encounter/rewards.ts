import type { ParsedInput } from '@api/base/endpoints'
import type { Context } from '@main/engine/context'
import { recordIn, type Encounter } from '@main/play/encounter/opening'
import { heroesOnBoard } from '@main/play/fight/fights'
import { encounters } from '@main/store/schema'
import { characters } from '../sheet/characters'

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
