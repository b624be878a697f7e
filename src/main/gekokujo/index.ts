import { refuse } from '@api/base/errors'
import { writeHeroSheet } from '@formats/gekokujo/sheet-writer'
import type { Game } from '@main/app/games'
import { nowOf, rulesOf } from '@main/base/campaign/current'
import { tasks } from '@main/store/schema'
import { clockOf, staminaOf } from '@rules/gekokujo/fatigue'
import { BLANK_BLOCK } from '@rules/gekokujo/fighter'
import { FIRST_TIDE, FIRST_TURN } from '@rules/gekokujo/turns'
import { termsFor } from './auto-battle/terms'
import { awaitedIn } from './auto-battle/view'
import { makePartyCamp } from './camp/making'
import { wakeParty } from './camp/meals'
import { bodyOf } from './combat/fighters'
import { shareSpoils } from './encounter/spoils'
import { packHero, unpackHero } from './sheet/packing'
import { heroFacts, heroStatus } from './sheet/telling'
import { exhaustedIn, tire, whoCannotWalk, wouldTire } from './travel/tiring'
import { finishTasks } from './workshop/tasks'

export const gekokujo = (): Game => ({
  sheets: {
    statusOf: heroStatus,
    factsOf: heroFacts,
    writeOut: (view, translator, id) => writeHeroSheet(translator, packHero(view, id)),
    pack: packHero,
    unpack: (context, sheet, ...how) =>
      sheet.game === 'gekokujo'
        ? unpackHero(context, sheet, ...how)
        : refuse('import.otherGame', { name: sheet.name }),
  },
  road: {
    needsRations: () => true,
    whoIsStuck: whoCannotWalk,
    wouldTire,
    spentHeroes: exhaustedIn,
    tire,
    squadClock: (view, { fatigue, mode }) =>
      clockOf(fatigue, staminaOf('normal', mode, rulesOf(view))),
  },
  clock: {
    appointments: ({ rows }) => rows.list(tasks).map(({ endsAt }) => endsAt),
    milestones: () => [],
    elapse: (context) => finishTasks(context, nowOf(context)),
  },
  rest: { makeCamp: makePartyCamp, wake: wakeParty },
  encounters: { termsFor, awaitedIn, reward: shareSpoils },
  fights: {
    blankFoe: () => ({ block: BLANK_BLOCK, sheetId: null }),
    firstTide: FIRST_TIDE,
    firstTurn: FIRST_TURN,
    bodyOf,
  },
})
