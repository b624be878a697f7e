import type { Translator } from '@wording/base/translator'
import { ALMANAC_WORDS, almanacErrors, almanacSteps, almanacTellers } from './almanac'
import { atlasSteps, atlasErrors, atlasTellers } from './atlas'
import { campSteps, campErrors, campTellers } from './camp'
import { catalogueSteps, catalogueErrors } from './catalogue'
import { clockSteps, clockErrors, clockTellers } from './clock'
import { deadlineSteps, deadlineTellers } from './deadline'
import { effectSteps, effectErrors, effectTellers } from './effect'
import { encounterSteps, encounterErrors, encounterTellers } from './encounter'
import { fightSteps, fightErrors, fightTellers } from './fight'
import { foeSteps } from './foe'
import { groupSteps, groupErrors, groupTellers } from './group'
import { holdingSteps, holdingErrors, holdingTellers } from './holding'
import { moneySteps, moneyErrors, moneyTellers } from './money'
import { preparedSteps } from './prepared'
import { reportSteps } from './report'
import { roomSteps, roomErrors, roomTellers } from './room'
import { rosterSteps, rosterErrors, rosterTellers } from './roster'
import { skirmishSteps, skirmishErrors, skirmishTellers } from './skirmish'
import { townSteps, townErrors, townTellers } from './town'
import { squadSteps, squadErrors, squadTellers } from './squad'
import { travelSteps, travelErrors, travelTellers } from './travel'
import { PLAY_WORDS } from './words'

export const playWording = {
  words: { ...PLAY_WORDS, ...ALMANAC_WORDS },
  steps: {
    ...groupSteps,
    ...rosterSteps,
    ...moneySteps,
    ...catalogueSteps,
    ...townSteps,
    ...clockSteps,
    ...deadlineSteps,
    ...almanacSteps,
    ...atlasSteps,
    ...holdingSteps,
    ...effectSteps,
    ...reportSteps,
    ...preparedSteps,
    ...roomSteps,
    ...travelSteps,
    ...campSteps,
    ...encounterSteps,
    ...skirmishSteps,
    ...squadSteps,
    ...foeSteps,
    ...fightSteps,
  },
  errors: {
    ...groupErrors,
    ...rosterErrors,
    ...moneyErrors,
    ...catalogueErrors,
    ...townErrors,
    ...clockErrors,
    ...almanacErrors,
    ...atlasErrors,
    ...holdingErrors,
    ...effectErrors,
    ...travelErrors,
    ...campErrors,
    ...encounterErrors,
    ...skirmishErrors,
    ...squadErrors,
    ...roomErrors,
    ...fightErrors,
  },
  tellers: (translator: Translator) => ({
    ...groupTellers(translator),
    ...rosterTellers(translator),
    ...moneyTellers(translator),
    ...townTellers(translator),
    ...clockTellers(translator),
    ...deadlineTellers(translator),
    ...almanacTellers(translator),
    ...atlasTellers(translator),
    ...holdingTellers(translator),
    ...effectTellers(translator),
    ...travelTellers(translator),
    ...campTellers(translator),
    ...encounterTellers(translator),
    ...skirmishTellers(translator),
    ...squadTellers(translator),
    ...roomTellers(translator),
    ...fightTellers(translator),
  }),
}
