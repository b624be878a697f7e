import type { Secrecy } from '@api/kaminohikari/rolls'
import type { View } from '@main/engine/context'
import { characters } from '../sheet/characters'
import type { Person } from '../sheet/people'

/** A sheet of the bestiary, which the players may never have met. */
const isUnmet = ({ rows }: View, { token, id }: Person): boolean =>
  !token && rows.get(characters, id).status === 'foe'

export function secrecyOf(view: View, roller: Person, opponent?: Person): Secrecy {
  const isHidden = [roller, opponent].some((each) => each?.token?.hidden)
  if (isHidden || isUnmet(view, roller)) return 'always'
  if (!opponent || !isUnmet(view, opponent)) return 'open'
  return roller.token ? 'always' : 'usually'
}
