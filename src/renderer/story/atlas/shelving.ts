import { computed } from 'vue'
import { SHELVES, useAtlas, type Shelf } from './records'

/** Finds what the id in the screen's address names: a shelf, a record, or a note of a place. */
export function useShelved(id: () => string | undefined) {
  const { isLoaded, lists, steps, looseNotes, find } = useAtlas()
  const asShelf = (name: string | undefined) => SHELVES.find((shelf) => shelf === name)

  const found = computed((): { shelf: Shelf; id: string } | undefined => {
    const wanted = id()
    const it = find(wanted)
    if (it) return { shelf: it.shelf, id: it.record.id }
    const place =
      looseNotes.value.find((note) => note.id === wanted) ??
      lists.value.places.find(({ noteId }) => noteId === wanted)
    return place && { shelf: 'places', id: place.id }
  })

  function firstOn(shelf: Shelf): string | undefined {
    const due = shelf === 'factions' ? steps.value.find(({ state }) => state === 'due') : undefined
    return due?.factionId ?? lists.value[shelf][0]?.id
  }

  return {
    isLoaded,
    asShelf,
    shelf: computed(() => found.value?.shelf ?? asShelf(id() || 'places')),
    /** With none named, places open on their key, and the other shelves on their first record. */
    idOn: (shelf: Shelf): string | undefined =>
      found.value?.id ?? (shelf === 'places' ? undefined : firstOn(shelf)),
  }
}
