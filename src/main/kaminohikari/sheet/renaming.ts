import type { Context } from '@main/engine/context'
import type { Part } from '@rules/kaminohikari/character'
import type { ArtRef } from '@rules/kaminohikari/working'
import { inRounds, saveTurn } from '../combat/fighters'
import type { Person } from './people'

const namesIn = (part: Part): string[] =>
  part.kind === 'style' ? part.techniques.map(({ name }) => name) : []

/** A technique is known by its name, so a new name in the place of one that is gone is the same one. */
function renamed<Ref extends ArtRef>(ref: Ref, before: Part, after: Part): Ref {
  const [old, now, { partId, technique }] = [namesIn(before), namesIn(after), ref]
  if (partId !== before.id || technique === undefined || now.includes(technique)) return ref
  const name = now[old.indexOf(technique)]
  return name === undefined || old.includes(name) ? ref : { ...ref, technique: name }
}

/** Lets a carried action follow its technique, and gives the person with long work that follows too. */
export function followRenaming(
  context: Context,
  person: Person,
  before: Part,
  after: Part,
): Person {
  const fighter = inRounds(context, person.id)
  const pending = fighter?.turn.pending
  if (fighter && pending?.action.kind === 'art' && pending.action.art.partId === before.id) {
    const art = renamed(pending.action.art, before, after)
    const [action, text] = [{ ...pending.action, art }, art.technique ?? after.name]
    saveTurn(context, fighter.id, { pending: { ...pending, action, text } })
  }
  const undertakings = person.state.undertakings?.map((each) => renamed(each, before, after))
  return undertakings ? { ...person, state: { ...person.state, undertakings } } : person
}
