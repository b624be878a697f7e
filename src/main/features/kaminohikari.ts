import { daysAwake } from '@rules/kaminohikari/wakefulness'
import { FIRST_TURN } from '@rules/kaminohikari/turns'
import { characters } from '../store/characters'
import { rulesOf } from './campaign/current'
import { createFoeSheet } from './character/handlers'
import { awardExperience, makeCamp, wake } from './character/respite'
import { finishRituals, passHours, ritualEnds, wakingTimes, wouldTire } from './character/waking'
import type { Game } from './games'
import { characterFacts, characterSheet, characterStatus } from './character/telling'

export const kaminohikari = (): Game => ({
  sheets: { statusOf: characterStatus, factsOf: characterFacts, writeOut: characterSheet },
  road: {
    needsRations: (view) => rulesOf(view).tracksRations,
    whoIsStuck: () => undefined,
    wouldTire,
    spentHeroes: ({ rows }, { id: groupId }) =>
      rows
        .list(characters, { groupId, status: 'active' })
        .flatMap(({ name, state }) => (daysAwake(state) > 0 ? name : [])),
    // It is the hours awake that tire, and not the road.
    tire: () => undefined,
    squadClock: () => null,
  },
  clock: {
    appointments: (view, luck) => (luck === 'rolled' ? ritualEnds(view) : []),
    milestones: wakingTimes,
    elapse: (context, minutes, luck) => [
      ...passHours(context, minutes, luck),
      ...(luck === 'rolled' ? finishRituals(context) : []),
    ],
  },
  rest: { makeCamp, wake },
  encounters: { termsFor: () => null, awaitedIn: () => [], reward: awardExperience },
  fights: {
    blankFoe: (context, name) => ({ block: null, sheetId: createFoeSheet(context, name) }),
    firstTide: {},
    firstTurn: FIRST_TURN,
    bodyOf({ rows }, { sheetId }) {
      const { build, state } = rows.get(characters, sheetId ?? '')
      return { build, state }
    },
  },
})
