import type { GameVoice } from '@wording/base/voice'
import { amended, offerSpeakers } from './auto-battle'
import { combatSpeakers } from './combat'
import { sheetSpeakers } from './sheet'

export const GEKOKUJO_VOICE: GameVoice = {
  speakers: (voice) => ({
    ...sheetSpeakers(voice),
    ...offerSpeakers(voice),
    ...combatSpeakers(voice),
  }),
  noise: ['xpAdjusted'],
  amended,
}
