import type { GameVoice } from '@wording/base/voice'
import { artSpeakers } from './arts'
import { combatSpeakers } from './combat'
import { conditionSpeakers } from './conditions'
import { rollSpeakers } from './rolls'
import { woundSpeakers } from './wounds'

export const KAMINOHIKARI_VOICE: GameVoice = {
  speakers: (voice) => ({
    ...rollSpeakers(voice),
    ...woundSpeakers(voice),
    ...conditionSpeakers(voice),
    ...artSpeakers(voice),
    ...combatSpeakers(voice),
  }),
  noise: [],
}
