import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { partsOf } from '@rules/kaminohikari/character'
import { afterDraining, untilDrained } from '@rules/kaminohikari/ofuda'
import { savePart } from '../sheet/parts'
import { activePeople, personOf, recordOf } from '../sheet/people'

export const ofudaLapses = (view: View): number[] =>
  activePeople(view)
    .flatMap(({ build }) => partsOf(build, 'ofuda'))
    .map((ofuda) => nowOf(view) + untilDrained(ofuda))

export function drainOfuda(context: Context, minutes: number): void {
  for (const person of activePeople(context)) {
    for (const ofuda of partsOf(person.build, 'ofuda')) {
      const after = afterDraining(ofuda, minutes)
      if (after === ofuda) continue
      savePart(context, personOf(context, person.id), after)
      if (after.count === 0)
        recordOf(context, { kind: 'ofuda', who: person.name, name: ofuda.name, left: 0 }, [person])
    }
  }
}
