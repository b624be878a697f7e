import { refuse } from '@api/errors'
import { writeHeroSheet } from '@formats/sheet/hero-writer'
import { clockOf, staminaOf } from '@rules/gekokujo/fatigue'
import { BLANK_BLOCK } from '@rules/gekokujo/fighter'
import { FIRST_TIDE, FIRST_TURN } from '@rules/gekokujo/turns'
import { tasks } from '../store/schema'
import { termsFor } from './auto-battle/terms'
import { makePartyCamp } from './camp/making'
import { wakeParty } from './camp/supper'
import { nowOf, rulesOf } from './campaign/current'
import { shareSpoils } from './encounter/spoils'
import type { Game } from './games'
import { bodyOf } from './tactics/fighters'
import { exhaustedIn, tire, whoCannotWalk, wouldTire } from './travel/tiring'
import { finishTasks } from './workshop/tasks'
import { awaitedIn } from './auto-battle/view'
import { packHero, unpackHero } from './hero/packing'
import { heroFacts, heroStatus } from './hero/telling'

export const gekokujo = (): Game => ({
  sheets: {
    statusOf: heroStatus,
    factsOf: heroFacts,
    writeOut: (view, voice, id) => writeHeroSheet(voice, packHero(view, id)),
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
