<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { PLACE_GLYPHS } from '@api/base/glyphs'
import type { MapView } from '@api/world/map'
import { RENOWNS, type Place } from '@api/world/place'
import { useCampaign } from '@renderer/base/campaign/store'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import FormsButton from '@renderer/base/name/FormsButton.vue'
import { act, actUndoably } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import GlyphPicker from '@renderer/ui/GlyphPicker.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import HexField from '../map/HexField.vue'
import { useMapView } from '../map/store'
import { t } from './texts'

const { place } = defineProps<{ place: Place; map: MapView }>()
const [campaign, mapView] = [useCampaign(), useMapView()]
const edit = (changes: Changes<'place.edit'>) => act('place.edit', { id: place.id, changes })

const linked = computed(() => campaign.places.find(({ id }) => id === place.linkId))
const ends = computed(() =>
  campaign.maps
    .filter(({ id }) => id !== place.mapId)
    .flatMap((map) => [
      { value: map.id, label: map.name },
      ...campaign.places
        .filter(({ mapId }) => mapId === map.id)
        .map(({ id, name }) => ({ value: id, label: `${map.name} › ${name}` })),
    ]),
)

function link(endId: string | null): unknown {
  const isMap = campaign.maps.some(({ id }) => id === endId)
  const to = endId === null ? null : isMap ? { mapId: endId } : { placeId: endId }
  return act('place.link', { id: place.id, to })
}
</script>

<template>
  <section class="card stack" :aria-label="place.name">
    <div class="row bottom">
      <TextField
        class="grow"
        required
        :label="common('name')"
        :model-value="place.name"
        @update:model-value="edit({ name: $event })"
      />
      <FormsButton kind="place" :name="place.name" />
      <HexField
        class="narrow"
        :map
        :label="t('hex')"
        :model-value="place.hex"
        @update:model-value="edit({ hex: $event })"
      />
      <DeleteButton :name="place.name" @click="actUndoably('place.remove', { id: place.id })" />
    </div>
    <GlyphPicker
      :glyphs="PLACE_GLYPHS"
      :chosen="place.glyph"
      @choose="edit({ glyph: $event, ...($event === 'city' && { safe: true }) })"
    />
    <CheckField
      :label="t('safe')"
      :model-value="place.safe"
      @update:model-value="edit({ safe: $event })"
    />
    <SelectField
      :label="t('renown')"
      :options="optionsOf(RENOWNS, (renown) => t(`renown.${renown}`))"
      :model-value="place.renown"
      @update:model-value="edit({ renown: $event })"
    />
    <div v-if="ends.length > 0" class="row bottom">
      <SelectField
        class="grow"
        :label="t('link')"
        :options="orNone(ends)"
        :model-value="place.linkId"
        @update:model-value="link"
      />
      <IconButton
        v-if="linked"
        :icon="ArrowRight"
        :label="t('follow')"
        @click="mapView.inspect(linked)"
      />
    </div>
    <NotesPair :owner-id="place.id" />
  </section>
</template>
