import { refuse } from '@api/base/errors'
import type { Game } from '@main/app/games'
import { rulesOf } from '@main/base/campaign/current'
import { FIRST_TURN } from '@rules/kaminohikari/turns'
import { daysAwake } from '@rules/kaminohikari/wakefulness'
import { createFoeSheet } from './sheet/building'
import { characters } from './sheet/characters'
import { packCharacter, unpackCharacter } from './sheet/packing'
import { awardExperience, makeCamp, wake } from './sheet/respite'
import { characterFacts, characterSheet, characterStatus } from './sheet/telling'
import { finishRituals, passHours, ritualEnds, wakingTimes, wouldTire } from './sheet/waking'

export const kaminohikari = (): Game => ({
  sheets: {
    statusOf: characterStatus,
    factsOf: characterFacts,
    writeOut: characterSheet,
    pack: packCharacter,
    unpack: (context, sheet, ...how) =>
      sheet.game === 'kaminohikari'
        ? unpackCharacter(context, sheet, ...how)
        : refuse('import.otherGame', { name: sheet.name }),
  },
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
    bodyOf(context, { sheetId }) {
      const { build, state } = context.rows.get(characters, sheetId ?? '')
      // An ailment's id names its roll, and two copies must not share dice.
      const anew = <Ailment>(each: Ailment) => ({ ...each, id: context.newId('ailment') })
      return {
        build,
        state: { ...state, bleeds: state.bleeds.map(anew), conditions: state.conditions.map(anew) },
      }
    },
  },
})
