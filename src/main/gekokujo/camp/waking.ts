import type { Entry } from '@api/base/entries'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { recordRest } from '@main/play/camp/quiet-days'
import { named, type Group } from '@main/play/group/groups'
import type { Camp } from '@main/store/documents'
import { groups, heroes } from '@main/store/schema'
import { afterRest } from '@rules/gekokujo/rest'
import { sheetOf } from '@rules/gekokujo/sheet'
import { heroesWith, saveState } from '../sheet/heroes'
import { dropWork, finishWork } from '../workshop/work'
import { servingsOf } from './meals'

/** Returns the entries that tell how the rest went. */
export function wakeParty(context: Context, group: Group, camp: Camp): Entry[] {
  const [rules, party] = [rulesOf(context), heroesWith(context, group.id)]
  const { rest, withholdRefresh } = camp
  const { stores, served } = servingsOf(group, party, camp.meals)
  context.rows.update(groups, group.id, stores)

  const rested = served
    .sort((a, b) => party.indexOf(a.hero) - party.indexOf(b.hero))
    .map(({ hero, meal, corrupted }) => {
      const refreshed = afterRest(hero, { kind: rest, withholdRefresh }, meal !== 'none', rules)
      const state = { ...refreshed, corrupted: refreshed.corrupted || corrupted }
      saveState(context, hero.id, state)
      const hp = {
        before: sheetOf(hero, rules).hp.value,
        after: sheetOf({ ...hero, state }, rules).hp.value,
      }
      const fatigue = { before: hero.state.fatigue.level, after: state.fatigue.level }
      return { name: hero.name, meal, corrupted, hp, fatigue }
    })
  const entry: Entry<'rested'> = {
    kind: 'rested',
    group: named(group),
    rest,
    withheld: withholdRefresh,
    heroes: rested,
    eaten: {
      rations: group.rations - stores.rations,
      game: group.game - stores.game,
      mixture: group.mixture - stores.mixture,
    },
  }
  const heroIds = party.map(({ id }) => id)
  recordRest(context, group, camp, entry, heroIds)

  const fruits = camp.works
    .filter(({ heroId }) => context.rows.find(heroes, heroId))
    .map(({ heroId, work }) =>
      heroIds.includes(heroId)
        ? finishWork(context, heroId, work)
        : dropWork(context, heroId, work, 'heroAway'),
    )
  return [entry, ...fruits]
}
