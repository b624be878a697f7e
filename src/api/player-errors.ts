export const PLAYER_ERRORS = {
  alwaysSecret: 'This entry is your own bookkeeping, and is never shown to the players.',
  stillSecret: 'The players do not know of this yet. Accept or share it first.',
  unknownMap: 'The players have not been on this map. Put the party or a squad on it first.',
} as const
