import type { PLAYER_ERRORS } from '@api/player-errors'

export const RUSSIAN_PLAYER_ERRORS: Record<keyof typeof PLAYER_ERRORS, string> = {
  alwaysSecret: 'Это служебная запись мастера, игрокам она не показывается.',
  stillSecret: 'Игроки об этом ещё не знают. Сначала примите встречу или откройте заметку.',
  unknownMap: 'Игроки на этой карте не бывали. Сначала поставьте на неё партию или отряд.',
}
