import { refuse } from '@api/base/errors'
import type { endpoints, KaminohikariEntries } from '@api/kaminohikari'
import { rulesOf } from '@main/engine/current-campaign'
import type { GameModule } from '@main/engine/registry'
import { FIRST_TURN } from '@rules/kaminohikari/turns'
import { daysAwake } from '@rules/kaminohikari/wakefulness'
import { makeCamp, wake } from '@main/play/camp/plain-rest'
import { artHandlers } from './art/handlers'
import { combatHandlers } from './combat/handlers'
import { demo } from './demo'
import { effects } from './effect'
import { awardExperience, giveGift, giveLoot } from './encounter/rewards'
import { stakes } from './encounter/stakes'
import { foes, bodyOf } from './foe'
import { goods } from './goods'
import { portrayCharacter } from './handbook/portrayal'
import { library } from './library'
import { intentsOf } from './intent'
import { FOR_PLAYERS } from './player/entries'
import { rollsHandlers } from './rolls/handlers'
import { search } from './search'
import { characters } from './sheet/characters'
import { sheetHandlers } from './sheet/handlers'
import { packCharacter, unpackCharacter } from './sheet/packing'
import { characterFacts, characterSheet, characterStatus } from './sheet/summary'
import { giveLine } from './sheet/things'
import { clock, unwellIn } from './time'
import { endConditionsAtRest, endConditionsWithFight } from './time/conditions'
import { wouldTire } from './time/waking'
import { woundsHandlers } from './wounds/handlers'
import { harm } from './wounds/injury'

export const kaminohikari: GameModule<typeof endpoints, KaminohikariEntries> = {
  handlers: {
    ...sheetHandlers,
    ...woundsHandlers,
    ...rollsHandlers,
    ...artHandlers,
    ...combatHandlers,
  },
  founding: { countsDays: true, stock: () => undefined },
  demo,
  library,
  sheets: {
    statusOf: characterStatus,
    factsOf: characterFacts,
    writeOut: characterSheet,
    portray: portrayCharacter,
    pack: packCharacter,
    unpack: (context, sheet, ...how) =>
      sheet.game === 'kaminohikari'
        ? unpackCharacter(context, sheet, ...how)
        : refuse('import.otherGame', { name: sheet.name }),
    reward: giveGift,
    give: (context, id, item) =>
      giveLine(context, id ?? refuse('wrongHome', { name: item.line }), item),
    harm,
    // All that a character has is in their own row.
    hasPast: () => false,
    removeParts: () => undefined,
  },
  inventory: null,
  goods,
  road: {
    needsRations: (view) => rulesOf(view).tracksRations,
    whoIsStuck: () => undefined,
    wouldTire,
    unwellIn,
    spentHeroes: ({ rows }, { id: groupId }) =>
      rows
        .list(characters, { groupId, status: 'active' })
        .flatMap(({ name, state }) => (daysAwake(state) > 0 ? name : [])),
    isBusy: () => false,
    // It is the hours awake that tire, and not the road.
    untilTired: () => Infinity,
    tire: () => undefined,
    squadClock: () => null,
  },
  clock,
  effects,
  rest: {
    makeCamp,
    wake(context, party, camp) {
      endConditionsAtRest(context, party.id)
      return wake(context, party, camp)
    },
    squadFatigueAfter: (_, { fatigue }) => fatigue,
  },
  encounters: {
    wearOf: () => [],
    reward(context, encounter, ending) {
      endConditionsWithFight(context, encounter.id)
      awardExperience(context, encounter, ending)
      giveLoot(context, ending.lootTo, ending.loot)
    },
  },
  stakes,
  autoBattle: null,
  foes,
  fights: { firstRound: {}, firstTurn: FIRST_TURN, bodyOf, query: 'clash.get' },
  entries: { forPlayers: FOR_PLAYERS, byClock: ['ritual', 'undertaking', 'ticked'] },
  intentsOf,
  search,
}
