import { useEventBus } from '@vueuse/core'
import type { Quest, QuestState } from '@api/play/quest'
import { act, actUndoably } from '@renderer/calls/act'
import { trashNote } from '../note/trashing'
import type { Shelved } from './records'

const COMMANDS = {
  places: { edit: 'place.edit', remove: 'place.remove' },
  people: { edit: 'person.edit', remove: 'person.remove' },
  factions: { edit: 'faction.edit', remove: 'faction.remove' },
  quests: { edit: 'quest.edit', remove: 'quest.remove' },
  rumours: { edit: 'rumour.edit', remove: 'rumour.remove' },
} as const

/** The GM has asked to type places in, so the key's first field takes the cursor. */
export const typingPlaces = useEventBus(Symbol('typing places'))

export const isInNote = ({ record }: Shelved): boolean => 'inNote' in record && record.inNote

// What a note keeps is changed in the note, and the rest by the record's own commands.

export const rename = (it: Shelved, name: string) =>
  isInNote(it)
    ? act('note.save', { id: it.record.id, changes: { title: name } })
    : act(COMMANDS[it.shelf].edit, { id: it.record.id, changes: { name } })

export const setPicture = ({ shelf, record: { id } }: Shelved, picture: string | null) =>
  act(COMMANDS[shelf].edit, { id, changes: { picture } })

export const remove = (it: Shelved) =>
  isInNote(it)
    ? trashNote(it.record.id, it.record.name)
    : actUndoably(COMMANDS[it.shelf].remove, { id: it.record.id })

export const setKnown = (
  it: Shelved & { shelf: 'people' | 'factions' | 'quests' },
  known: boolean,
) =>
  isInNote(it)
    ? act('note.save', { id: it.record.id, changes: { shared: known } })
    : act(COMMANDS[it.shelf].edit, { id: it.record.id, changes: { known } })

/** A hidden place under the party's feet is simply found; any other is known by hearsay. */
export function reveal(it: Shelved, isInSight = false) {
  const { id } = it.record
  if (it.shelf === 'rumours') return act('rumour.hear', { id })
  if (it.shelf !== 'places') return setKnown(it, true)
  const isFound = isInSight && it.record.renown === 'hidden'
  return act('place.edit', { id, changes: { renown: isFound ? 'withHex' : 'heardOf' } })
}

export const setQuestState = ({ id, inNote }: Quest, state: QuestState, openly = false) =>
  inNote
    ? act('note.save', { id, changes: { questState: state } })
    : act('quest.setState', { id, state, openly })
