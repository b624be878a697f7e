import type { Translator } from '@wording/base/translator'
import { mapSteps, mapErrors } from './map'
import { placeSteps, placeErrors } from './place'
import { tableSteps, tableErrors, tableTellers } from './table'
import { terrainSteps } from './terrain'
import { WORLD_WORDS } from './words'
import { zoneSteps } from './zone'

export const worldWording = {
  words: WORLD_WORDS,
  steps: { ...mapSteps, ...terrainSteps, ...zoneSteps, ...placeSteps, ...tableSteps },
  errors: { ...mapErrors, ...placeErrors, ...tableErrors },
  tellers: (translator: Translator) => ({ ...tableTellers(translator) }),
}
