import { refuse } from '@api/base/errors'
import type { ArtUse } from '@api/kaminohikari/art'
import type { View } from '@main/engine/context'
import type { Art } from '@rules/kaminohikari/arts'
import { isHelpless } from '@rules/kaminohikari/conditions'
import { canCombine } from '@rules/kaminohikari/styles'
import type { Person } from '../sheet/people'
import { isFoeOf, othersAround, personAnywhere } from './targets'

/** Who can give the other element: the doer from a second style, or an ally at hand. */
export function partnersFor(view: View, doer: Person, { works: { roll, nature } }: Art): Person[] {
  if (roll === 'none') return []
  const allies = othersAround(view, doer).filter(
    (each) =>
      !isFoeOf(doer, each) && !isHelpless(each.state) && canCombine(nature, doer.build, each.build),
  )
  return canCombine(nature, doer.build) ? [doer, ...allies] : allies
}

/** The ally in a declared combination, or `null` if there is none or the doer makes it alone. */
export function partnerIn(view: View, doer: Person, art: Art, use: ArtUse): Person | null {
  if (!use.combined) return null
  const giver = use.partnerId ? personAnywhere(view, use.partnerId) : doer
  const isAlone = giver.id === doer.id
  if (!partnersFor(view, doer, art).some(({ id }) => id === giver.id)) {
    const isDown = !isAlone && isHelpless(giver.state)
    refuse(isAlone ? 'noSecondStyle' : isDown ? 'isHelpless' : 'allyLacksStyle', {
      name: giver.name,
    })
  }
  return isAlone ? null : giver
}
