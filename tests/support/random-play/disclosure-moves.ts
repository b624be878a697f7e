import { RENOWNS } from '@api/world/place'

/** The random GM's moves that show the players a zone or a force. */
export function disclosureMoves({ zones, groups }, { die, pick, idOf }) {
  const forces = groups.filter(({ kind }) => kind === 'enemy' || kind === 'neutral')
  return {
    'disclosure.setZone': () => ({ id: idOf(zones), renown: pick(RENOWNS) }),
    'disclosure.setForce': () => ({ id: idOf(forces), sighted: die(4) > 1 }),
  }
}
