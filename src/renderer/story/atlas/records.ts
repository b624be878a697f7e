import { createSharedComposable } from '@vueuse/core'
import { computed } from 'vue'
import type { Faction } from '@api/play/faction'
import type { Person } from '@api/play/person'
import type { Quest } from '@api/play/quest'
import type { Rumour } from '@api/play/rumour'
import type { Note } from '@api/story/note'
import type { Place } from '@api/world/place'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { labelOf } from '@rules/hex/labels'
import type { NamePurpose } from '@rules/tables/table'

export const SHELVES = ['places', 'people', 'factions', 'quests', 'rumours'] as const
export type Shelf = (typeof SHELVES)[number]

/** What a field of a record can name. */
export type Pickable = Shelf | 'heroes' | 'foes'

interface Records {
  places: Place
  people: Person
  factions: Faction
  quests: Quest
  rumours: Rumour
}

export type Shelved = { [Each in Shelf]: { shelf: Each; record: Records[Each] } }[Shelf]

/** The lists of the atlas. They are kept fresh only while something shows them. */
export const useAtlas = createSharedComposable(() => {
  const campaign = useCampaign()
  const asked = {
    people: useQuery('person.list', {}).data,
    factions: useQuery('faction.list', {}).data,
    quests: useQuery('quest.list', {}).data,
    rumours: useQuery('rumour.list', {}).data,
    steps: useQuery('plan.list', {}).data,
    notes: useQuery('note.list', {}).data,
  }
  const lists = computed((): { [Each in Shelf]: Records[Each][] } => ({
    places: campaign.places,
    people: asked.people.value ?? [],
    factions: asked.factions.value ?? [],
    quests: asked.quests.value ?? [],
    rumours: asked.rumours.value ?? [],
  }))
  const byId = computed(
    () =>
      new Map(
        SHELVES.flatMap((shelf) =>
          lists.value[shelf].map((record) => [record.id, { shelf, record } as Shelved] as const),
        ),
      ),
  )
  const notes = computed(() => (asked.notes.value ?? []).filter(({ trashed }) => !trashed))
  const find = (id: string | null | undefined) => (id ? byId.value.get(id) : undefined)
  const noteOf = (id: string | null | undefined) => notes.value.find((note) => note.id === id)

  return {
    isLoaded: computed(() => Object.values(asked).every(({ value }) => value)),
    lists,
    steps: computed(() => asked.steps.value ?? []),
    /** Notes of the kind `place` that no place on a map has taken. */
    looseNotes: computed((): Note[] => {
      const taken = new Set(campaign.places.map(({ noteId }) => noteId))
      return notes.value.filter(({ id, kind }) => kind === 'place' && !taken.has(id))
    }),
    find,
    noteOf,
    /** Of a record, a note, a hero or a group. */
    nameOf: (id: string | null): string =>
      id === null
        ? ''
        : (find(id)?.record.name ??
          noteOf(id)?.title ??
          [...campaign.roster, ...campaign.groups].find((each) => each.id === id)?.name ??
          ''),
    hexOf: ({ mapId, hex }: Place): string => {
      const map = campaign.maps.find(({ id }) => id === mapId)
      return map ? labelOf(map, hex) : ''
    },
  }
})

export const NAMES_FOR: Partial<Record<Shelf, NamePurpose>> = {
  places: 'placeNames',
  people: 'personNames',
  factions: 'factionNames',
}
