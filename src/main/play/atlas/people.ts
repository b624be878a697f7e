import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import type { Person, personApi } from '@api/play/person'
import { createRow, editRow, removeRow } from '@main/base/editing'
import { liveNotes } from '@main/base/note/trash'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers, View } from '@main/engine/context'
import { factions, foes, people, places } from '@main/store/schema'
import { liveNote, living, requireLiving, requireOutsideNote, type NoteRow } from './records'

const USUAL_PERSON: Omit<Person, 'id' | 'name'> = {
  role: '',
  placeId: null,
  factionId: null,
  foeId: null,
  attitude: 'neutral',
  ties: [],
  known: false,
  picture: null,
  inNote: false,
}

const ofNote = ({ rows }: View, { id, title, shared }: NoteRow): Person => ({
  ...(rows.find(people, id) ?? USUAL_PERSON),
  ...{ id, name: title, known: shared, inNote: true },
})

export function findPerson(view: View, id: string): Person | undefined {
  const row = view.rows.find(people, id)
  if (row && !row.inNote) return row
  const note = liveNote(view, id, 'npc')
  return note && ofNote(view, note)
}

const personOf = (view: View, id: string) => findPerson(view, id) ?? refuse('notFound', { id })

export const peopleOf = (view: View): Person[] => [
  ...liveNotes(view, { kind: 'npc' }).map((note) => ofNote(view, note)),
  ...view.rows.list(people, { inNote: false }),
]

function requireNamed(view: View, { placeId, factionId, foeId, ties = [] }: Partial<Person>): void {
  if (placeId) view.rows.get(places, placeId)
  if (factionId) view.rows.get(factions, factionId)
  if (foeId) view.rows.get(foes, foeId)
  requireLiving(view, ...ties.map(({ toId }) => toId))
}

export function createPerson(
  context: Context,
  { texts, ...fields }: ParsedInput<'person.create'>,
  subject?: string,
): Created {
  requireNamed(context, fields)
  const made = createRow(context, people, 'person', { ...USUAL_PERSON, ...fields }, subject)
  addProse(context.rows, made.id, texts)
  return made
}

export function editPerson(context: Context, { id, changes }: ParsedInput<'person.edit'>): void {
  const person = personOf(context, id)
  context.about(changes.name ?? person.name)
  requireOutsideNote(person, changes)
  requireNamed(context, changes)
  if (!context.rows.find(people, id))
    context.rows.insert(people, { ...person, name: '', known: false })
  editRow(context, people, { id, changes })
}

export const personHandlers: Handlers<typeof personApi> = {
  'person.list': (view) =>
    peopleOf(view).map((person) => ({
      ...person,
      placeId: living(view, person.placeId),
      factionId: living(view, person.factionId),
      foeId: living(view, person.foeId),
      ties: person.ties.filter(({ toId }) => living(view, toId)),
    })),
  'person.create': (context, fields) => createPerson(context, fields),
  'person.edit': editPerson,
  'person.remove'(context, { id }) {
    requireOutsideNote(personOf(context, id))
    removeRow(context, people, id)
  },
}
