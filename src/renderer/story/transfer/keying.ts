import { computed, reactive, ref, watch, type Ref } from 'vue'
import { AUDIENCES } from '@api/base/prose'
import type { Packed } from '@api/story/parcel'
import type { Renown } from '@api/world/place'
import { isPlainTextPublic, landingOn, notesOf } from '@formats/key/placing'
import { useCampaign } from '@renderer/base/campaign/store'
import { useMapView } from '@renderer/world/map/store'
import type { Preview } from './reader'

/** How a hex key goes onto a map: the GM's choices, and what each place then meets. */
export function useKeying(preview: Ref<Preview | undefined>, leftOut: Set<object>) {
  const [campaign, mapView] = [useCampaign(), useMapView()]
  /** `null` is the map that comes in the same import. */
  const chosenId = ref<string | null>(null)
  const [renown, isPublic] = [ref<Renown>('hidden'), ref(false)]
  /** Those that the GM has asked to take the place of what the map has. */
  const replacing = reactive(new Set<object>())

  watch(
    () => preview.value?.key,
    (key) => {
      ;[chosenId.value, isPublic.value] = [null, isPlainTextPublic(key ?? [])]
      replacing.clear()
    },
  )

  const maps = computed(() => {
    const own = preview.value?.parcel.maps.find((map) => !leftOut.has(map))
    return [...(own ? [{ ...own, id: null }] : []), ...campaign.maps]
  })
  const map = computed(
    () =>
      maps.value.find(({ id }) => id === chosenId.value) ??
      maps.value.find(({ id }) => id === mapView.map?.id),
  )

  const lines = computed(() => {
    const [{ parcel, key } = {}, onto] = [preview.value ?? undefined, map.value]
    if (!parcel || !onto) return []
    const landingOf = landingOn(onto, campaign.places)
    return parcel.places.map((place, index) => {
      const [landing, read] = [landingOf(place), key?.[index]]
      const isChosen =
        landing.isOnMap && (landing.same ? replacing.has(place) : !leftOut.has(place))
      return {
        place,
        ...landing,
        isChosen,
        isSecret: read?.isSecret ?? false,
        notes: read ? notesOf(read, isPublic.value) : place.notes,
      }
    })
  })

  const chosen = computed(() =>
    lines.value.flatMap(({ place, notes, same, isChosen, isSecret }): Packed<'places'>[] =>
      isChosen && !same
        ? [
            {
              ...place,
              notes,
              mapId: map.value?.id ?? null,
              renown: isSecret ? 'hidden' : renown.value,
            },
          ]
        : [],
    ),
  )

  const rewrites = computed(() =>
    lines.value.flatMap(({ notes, same, isChosen }) =>
      AUDIENCES.flatMap((audience) =>
        same && isChosen && notes[audience]
          ? { ownerId: same.id, audience, text: notes[audience] }
          : [],
      ),
    ),
  )

  function choose({ place, same }: (typeof lines.value)[number], isChosen: boolean): void {
    if (same) replacing[isChosen ? 'add' : 'delete'](place)
    else leftOut[isChosen ? 'delete' : 'add'](place)
  }

  /** Leaving all the places out withdraws every wish to replace one. */
  const keepHeld = () => replacing.clear()

  return reactive({
    maps,
    map,
    chosenId,
    renown,
    isPublic,
    lines,
    chosen,
    rewrites,
    choose,
    keepHeld,
  })
}
