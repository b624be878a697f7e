import { featuresEarned } from './advancement'
import { needsPenalty } from './craft'
import type { Hero } from './hero'
import { liveEnchantments, isAtHand } from './item'
import { abilitiesOf, type Reserve } from './resources'
import type { Sheet } from './sheet'
import { wearingWarnings, type WearingWarning } from './wearing'

export type SheetWarning =
  | WearingWarning
  | { kind: 'cannotWalk' }
  | { kind: 'noCasts'; level: number }
  | { kind: 'aboveParent' | 'tooManyAbilities' | 'tooManyFeatures'; name: string; limit: number }
  | { kind: 'othersArtifact' | 'penaltyUnstated'; name: string }

/** What is against the rules on a sheet. It is flagged and never removed. */
export function sheetWarnings(hero: Hero, sheet: Sheet, reserves: Reserve[]): SheetWarning[] {
  const warnings: SheetWarning[] = wearingWarnings(hero.items)
  if (sheet.load === 'double') warnings.push({ kind: 'cannotWalk' })

  for (const { kind, level, max } of reserves) {
    if (kind === 'casts' && level && max.value === 0) warnings.push({ kind: 'noCasts', level })
  }
  for (const { name, level, parent } of abilitiesOf(hero)) {
    if (level > parent.level) warnings.push({ kind: 'aboveParent', name, limit: parent.level })
  }
  const mindPoints = sheet.stats.mindPoints.value
  for (const { name, level, abilities, features } of hero.build.skills) {
    if (abilities.length > mindPoints) {
      warnings.push({ kind: 'tooManyAbilities', name, limit: mindPoints })
    }
    if (features.length > featuresEarned(level)) {
      warnings.push({ kind: 'tooManyFeatures', name, limit: featuresEarned(level) })
    }
  }
  for (const item of hero.items.filter(isAtHand)) {
    const { name, quality, penalty, artifact } = item
    if (artifact?.bond?.kind === 'personal' && artifact.bond.ownerId !== hero.id) {
      warnings.push({ kind: 'othersArtifact', name })
    }
    if (quality && !penalty && needsPenalty(quality, liveEnchantments(item).length > 0)) {
      warnings.push({ kind: 'penaltyUnstated', name })
    }
  }
  return warnings
}
