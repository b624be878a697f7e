import { refuse } from '@api/base/errors'
import type { endpoints, GekokujoEntries } from '@api/gekokujo'
import { writeHeroSheet } from '@formats/gekokujo/sheet-writer'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import type { GameModule } from '@main/engine/registry'
import { items, tasks } from '@main/store/schema'
import { clockOf, staminaOf } from '@rules/gekokujo/fatigue'
import { fatigueAfterRest } from '@rules/gekokujo/rest'
import { FIRST_ROUND, FIRST_TURN } from '@rules/gekokujo/turns'
import { autoBattle } from './auto-battle'
import { autoBattleHandlers } from './auto-battle/handlers'
import { outlookHandlers } from './camp/handlers'
import { abandonActivities } from './camp/activities'
import { makePartyCamp } from './camp/making'
import { wakeParty } from './camp/waking'
import { bodyOf } from './combat/fighters'
import { combatHandlers } from './combat/handlers'
import { demo } from './demo'
import { effects } from './effect'
import { nextChange, passRounds } from './effect/each-round'
import { wearOf, giveGift, giveItem, giveRewards } from './encounter/rewards'
import { stakes } from './encounter/stakes'
import { foes } from './foe'
import { foeSheetHandlers } from './foe/handlers'
import { goods } from './goods'
import { portrayHero } from './handbook/portrayal'
import { itemHandlers } from './item/handlers'
import { library } from './library'
import { intentsOf } from './intent'
import { FOR_PLAYERS } from './player/entries'
import { rollsHandlers } from './rolls/handlers'
import { search } from './search'
import { changeHpAloud, sheetHandlers } from './sheet/handlers'
import { addSheetItem, packHero, unpackHero } from './sheet/packing'
import { hasAutoBattles, removeHeroParts } from './sheet/removal'
import { heroFacts, heroStatus } from './sheet/summary'
import { skillHandlers } from './skill/handlers'
import { exhaustedIn, tire, untilTired, whoCannotWalk, wouldTire } from './travel/tiring'
import { workshopHandlers } from './workshop/handlers'
import { stockWorkshop } from './workshop/stock'
import { finishTasks } from './workshop/tasks'
import { xpHandlers } from './xp/handlers'

export const gekokujo: GameModule<typeof endpoints, GekokujoEntries> = {
  handlers: {
    ...autoBattleHandlers,
    ...combatHandlers,
    ...sheetHandlers,
    ...skillHandlers,
    ...itemHandlers,
    ...rollsHandlers,
    ...xpHandlers,
    ...workshopHandlers,
    ...outlookHandlers,
    ...foeSheetHandlers,
  },
  founding: { countsDays: false, stock: stockWorkshop },
  demo,
  library,
  sheets: {
    statusOf: heroStatus,
    factsOf: heroFacts,
    writeOut: (view, translator, id) => writeHeroSheet(translator, packHero(view, id)),
    portray: portrayHero,
    pack: packHero,
    unpack: (context, sheet, ...how) =>
      sheet.game === 'gekokujo'
        ? unpackHero(context, sheet, ...how)
        : refuse('import.otherGame', { name: sheet.name }),
    reward: giveGift,
    give: giveItem,
    harm: (context, id, damage) => changeHpAloud(context, id, -damage),
    hasPast: hasAutoBattles,
    removeParts: removeHeroParts,
  },
  inventory: {
    list: ({ rows }) =>
      rows
        .list(items, { heroId: null })
        .map(({ details, quantity }) => ({ name: details.name, quantity })),
    unpack: (context, item) => addSheetItem(context, null, item),
  },
  goods,
  road: {
    needsRations: () => true,
    whoIsStuck: whoCannotWalk,
    wouldTire,
    spentHeroes: exhaustedIn,
    isBusy: ({ rows }, heroId) => rows.count(tasks, { heroId }) > 0,
    untilTired,
    tire,
    squadClock: (view, { fatigue, mode }) =>
      clockOf(fatigue, staminaOf('normal', mode, rulesOf(view))),
  },
  clock: {
    appointments: ({ rows }) => rows.list(tasks).map(({ endsAt }) => endsAt),
    milestones: nextChange,
    elapse: (context, minutes) => [
      ...passRounds(context, minutes),
      ...finishTasks(context, nowOf(context)),
    ],
  },
  effects,
  rest: {
    makeCamp: makePartyCamp,
    wake: wakeParty,
    abandon: abandonActivities,
    squadFatigueAfter: (view, { fatigue }, rest, fed) =>
      fatigueAfterRest(fatigue, rest, fed, rulesOf(view)),
  },
  encounters: {
    wearOf: (view, encounter) =>
      wearOf(view, encounter).map(({ id, name, hero }) => ({ id, name, hero })),
    reward: giveRewards,
  },
  stakes,
  autoBattle,
  foes,
  fights: { firstRound: FIRST_ROUND, firstTurn: FIRST_TURN, bodyOf, query: 'tactics.get' },
  entries: { forPlayers: FOR_PLAYERS, byClock: ['learned', 'crafted', 'hunted', 'worked'] },
  intentsOf,
  search,
}
