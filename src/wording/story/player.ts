import type { PlayerError } from '@api/story/player'
import type { Phrasebook } from '@wording/base/phrase'

export const playerErrors: Phrasebook<PlayerError> = {
  stillSecret: [
    'The players do not know of this yet. Accept or share it first.',
    'Игроки об этом ещё не знают. Сначала примите встречу или откройте заметку.',
  ],
  unknownMap: [
    'The players have not been on this map. Put the party or a squad on it first.',
    'Игроки на этой карте не бывали. Сначала поставьте на неё партию или отряд.',
  ],
}
