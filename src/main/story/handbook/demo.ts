import type { Stage } from '@main/engine/demo'

type Text = [english: string, russian: string]

/** Lets a demo's players know every zone, and gives its places and foes, by name, public notes. */
export function introduce({ run, say }: Stage, notes: [name: Text, text: Text][]): void {
  for (const { id } of run('zone.list', {})) run('disclosure.setZone', { id, renown: 'heardOf' })
  const things = [...run('place.list', {}), ...run('foe.list', {})]
  for (const [name, text] of notes) {
    const ownerId = things.find((each) => each.name === say(...name))?.id ?? ''
    run('prose.save', { ownerId, audience: 'public', text: say(...text) })
  }
}
