import { refuse } from '@api/base/errors'
import type { View } from '@main/engine/context'
import type { Art } from '@rules/kaminohikari/arts'
import { aimOf, type Working } from '@rules/kaminohikari/working'
import { fighterOf, fightersIn, hexesBetween, isGone, tokenFor } from '../combat/fighters'
import { characters } from '../sheet/characters'
import { activePeople, personOf, type Person } from '../sheet/people'

/** Someone named by their sheet or their token, as they stand on the board if they are on one. */
export const personAnywhere = (view: View, id: string): Person =>
  personOf(view, tokenFor(view, id)?.id ?? id)

const hexesTo = (view: View, doer: Person, other: Person): number =>
  doer.token ? hexesBetween(view, fighterOf(view, doer.id), fighterOf(view, other.id)) : 0

export const isFoeOf = (doer: Person, other: Person): boolean =>
  doer.token?.side !== other.token?.side

/** On a board those who are on it, foes first and the nearest first; off it the doer's companions. */
export function othersAround(view: View, doer: Person): Person[] {
  if (!doer.token) {
    const { groupId, status } = view.rows.get(characters, doer.id)
    const company = status === 'active' ? activePeople(view, groupId) : []
    return company.filter(({ id }) => id !== doer.id && !tokenFor(view, id))
  }
  const rank = (other: Person) => Number(isFoeOf(doer, other) && !other.state.dying)
  return fightersIn(view, doer.token.fightId)
    .filter((each) => each.id !== doer.id && !isGone(each))
    .sort((a, b) => rank(b) - rank(a) || hexesTo(view, doer, a) - hexesTo(view, doer, b))
}

const harms = ({ die, conditions, lasts, modifiers, eachRound }: Working): boolean =>
  die > 0 ||
  conditions.some(({ kind }) => kind !== 'higher') ||
  (lasts !== null &&
    (/^[-−]/.test(eachRound) ||
      modifiers.some(({ target, value }) => value < 0 !== (target === 'need') && value !== 0)))

/** It is an attack for the stances, and is offered for a foe. */
export const isHostile = ({ works }: Art): boolean =>
  works.roll === 'defence' || (works.aim === 'other' && harms(works))

function usualTargets(view: View, doer: Person, art: Art): Person[] {
  const [aim, { reach }, others] = [aimOf(art.works), art.works, othersAround(view, doer)]
  if (aim === 'other') {
    const isMeant = (other: Person) => doer.token && isFoeOf(doer, other) === isHostile(art)
    return others.filter(isMeant).slice(0, 1)
  }
  if (aim === 'self') return [doer]
  return [
    doer,
    ...others.filter((each) => !isFoeOf(doer, each) && hexesTo(view, doer, each) <= reach),
  ]
}

export function targetsOf(view: View, doer: Person, art: Art, ids?: string[]): Person[] {
  // A sheet of the bestiary is only the pattern of its tokens.
  const isPattern = !doer.token && view.rows.get(characters, doer.id).status === 'foe'
  if (art.kind === 'making' || isPattern) return []
  if (!ids) return usualTargets(view, doer, art)
  const named = new Map(ids.map((id) => personAnywhere(view, id)).map((each) => [each.id, each]))
  const around = [...(art.works.roll === 'defence' ? [] : [doer]), ...othersAround(view, doer)]
  return [...named.values()].map(
    ({ id, name }) =>
      around.find((each) => each.id === id) ??
      refuse('artCannotAim', { who: name, name: art.name }),
  )
}

export function requireInReach(view: View, doer: Person, art: Art, targets: Person[]): void {
  const far = targets.find((target) => hexesTo(view, doer, target) > art.works.reach)
  if (far) refuse('artTooFar', { who: far.name, name: art.name })
}
