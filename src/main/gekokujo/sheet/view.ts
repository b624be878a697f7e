import type { HeroView } from '@api/gekokujo/sheet'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups, tasks } from '@main/store/schema'
import { clockOf, staminaOf } from '@rules/gekokujo/fatigue'
import { reservesOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { sheetWarnings } from '@rules/gekokujo/sheet-warnings'
import { modeOf } from '@rules/travel/pace'
import { laidForGood } from '../effect/traits'
import type { LoadedHero } from './heroes'

export function viewHero(view: View, hero: LoadedHero): HeroView {
  const rules = rulesOf(view)
  const sheet = sheetOf(hero, rules)
  const reserves = reservesOf(hero, sheet, rules)
  const mode = modeOf(view.rows.get(groups, hero.groupId), hero.id)
  const [task] = view.rows.list(tasks, { heroId: hero.id })
  return {
    ...hero,
    build: { ...hero.build, effects: [...hero.build.effects, ...laidForGood(view, hero.id)] },
    sheet,
    reserves,
    fatigue: clockOf(hero.state.fatigue, staminaOf(sheet.load, mode, rules)),
    warnings: sheetWarnings(hero, sheet, reserves),
    task: task ? { id: task.id, subject: task.work.subject, endsAt: task.endsAt } : null,
  }
}
