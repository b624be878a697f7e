import type { View } from '@main/engine/context'
import { tokenFor } from '../combat/fighters'
import { activePeople, type Person } from '../sheet/people'

/** Others may march on while a fight stays open, but its rounds are counted on the board. */
export const peopleOffBoard = (view: View): Person[] =>
  activePeople(view).filter(({ id }) => !tokenFor(view, id))
