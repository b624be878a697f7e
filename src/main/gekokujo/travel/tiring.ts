import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { named, recordFor, type Group } from '@main/play/group/groups'
import { groups } from '@main/store/schema'
import { lapseOf } from '@rules/effect'
import { afterMoving, minutesToTire, staminaOf } from '@rules/gekokujo/fatigue'
import type { Hero } from '@rules/gekokujo/hero'
import { afterTravel, sheetOf } from '@rules/gekokujo/sheet'
import { isRested } from '@rules/travel/fatigue'
import { modeOf, type TravelMode } from '@rules/travel/pace'
import { heroesWith, saveState } from '../sheet/heroes'

/** A hero who carries over twice their capacity can ride, but not walk. */
export function whoCannotWalk(view: View, group: Group): string | undefined {
  if (group.mode === 'riding' && group.walkerIds.length === 0) return undefined
  const rules = rulesOf(view)
  return heroesWith(view, group.id).find(
    (hero) => modeOf(group, hero.id) === 'walking' && sheetOf(hero, rules).load === 'double',
  )?.name
}

export function untilTired(view: View, group: Group): number {
  const rules = rulesOf(view)
  if (group.kind !== 'party') {
    return minutesToTire(group.fatigue, staminaOf('normal', group.mode, rules))
  }
  const each = heroesWith(view, group.id).map((hero) => {
    const stamina = staminaOf(sheetOf(hero, rules).load, modeOf(group, hero.id), rules)
    return minutesToTire(hero.state.fatigue, stamina)
  })
  return Math.min(...each)
}

/** Each stretch counts at the load that the effects still in force leave. */
function afterRide(view: View, hero: Hero, minutes: number, mode: TravelMode): Hero {
  const [now, laid] = [nowOf(view), hero.laid ?? []]
  const lasts = ({ ends }: (typeof laid)[number]) => (lapseOf(ends, now) ?? Infinity) - now
  const breaks = laid.map(lasts).filter((at) => at > 0 && at < minutes)
  let [rider, from] = [hero, 0]
  for (const to of [...breaks.toSorted((a, b) => a - b), minutes]) {
    const inForce = laid.filter((effect) => lasts(effect) >= to)
    rider = afterTravel({ ...rider, laid: inForce }, to - from, mode, rulesOf(view))
    from = to
  }
  return rider
}

/** Whether a hero would end that much travel tired, and has anything to gain from a rest first. */
export function wouldTire(view: View, party: Group, minutes: number): boolean {
  return heroesWith(view, party.id).some(
    (hero) =>
      !isRested(hero.state.fatigue) &&
      afterRide(view, hero, minutes, modeOf(party, hero.id)).state.fatigue.level !== 'fresh',
  )
}

/** Moves each hero's fatigue clock, or a squad's one. */
export function tire(context: Context, group: Group, minutes: number): void {
  const rules = rulesOf(context)
  if (group.kind !== 'party') {
    const stamina = staminaOf('normal', group.mode, rules)
    const fatigue = afterMoving(group.fatigue, minutes, () => stamina)
    context.rows.update(groups, group.id, { fatigue })
    if (fatigue.level === group.fatigue.level) return
    return recordFor(context, group, { kind: 'tired', who: named(group), level: fatigue.level })
  }
  for (const hero of heroesWith(context, group.id)) {
    const { state } = afterTravel(hero, minutes, modeOf(group, hero.id), rules)
    saveState(context, hero.id, state)
    if (state.fatigue.level !== hero.state.fatigue.level) {
      recordFor(context, group, { kind: 'tired', who: named(hero), level: state.fatigue.level }, [
        hero.id,
      ])
    }
  }
}

export const exhaustedIn = (view: View, party: Group): string[] =>
  heroesWith(view, party.id).flatMap(({ name, state }) =>
    state.fatigue.level === 'exhausted' ? name : [],
  )
