import type { foeSheetApi } from '@api/gekokujo/foe'
import type { Foe } from '@api/play/foe'
import { PARTY_ID } from '@api/play/group'
import { createRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { removeHero } from '@main/play/roster/handlers'
import { foes, heroes, traits } from '@main/store/schema'
import { FIGHT_STATS, type StatBlock } from '@rules/gekokujo/fighter'
import { BLANK_BUILD, UNHARMED } from '@rules/gekokujo/hero'
import { sheetOf } from '@rules/gekokujo/sheet'
import { loadHero } from '../sheet/heroes'

/** The attributes that come nearest to the block's numbers, and bonuses that make up the rest. */
function createSheet(context: Context, name: string, { stats }: StatBlock): string {
  const { skills, counters, effects, ...blank } = BLANK_BUILD
  const score = (value: number) => Math.min(999, Math.max(1, Math.round(value)))
  const attributes = {
    strength: 10,
    dexterity: score(stats.evasion),
    endurance: score(stats.maxHp / 5),
    intellect: 10,
    wisdom: score(stats.perception),
    charisma: score(stats.magicResistance),
  }
  const profile = { groupId: PARTY_ID, name, player: '', portrait: null, status: 'foe' } as const
  const fields = { ...profile, build: { ...blank, attributes }, state: UNHARMED }
  const { id } = createRow(context, heroes, 'sheet', fields)
  const bare = sheetOf(loadHero(context, id), rulesOf(context)).stats
  const bonuses = FIGHT_STATS.map((stat) => ({
    stat,
    value: stats[stat] - bare[stat].value,
  })).filter(({ value }) => value !== 0)
  if (bonuses.length > 0)
    createRow(context, traits, 'trait', {
      heroId: id,
      skillId: null,
      name,
      description: '',
      bonuses,
    })
  return id
}

export function ensureSheet(context: Context, { id, name, block, sheetId }: Foe): string | null {
  if (sheetId || !block) return sheetId
  const made = createSheet(context, name, block)
  context.rows.update(foes, id, { sheetId: made })
  return made
}

export const foeSheetHandlers: Handlers<typeof foeSheetApi> = {
  'foe.setSheet'(context, { id, full }) {
    const foe = context.rows.get(foes, id)
    context.about(foe.name)
    if (full) ensureSheet(context, foe)
    else if (foe.sheetId) {
      removeHero(context, foe.sheetId)
      context.rows.update(foes, id, { sheetId: null })
    }
  },
}
