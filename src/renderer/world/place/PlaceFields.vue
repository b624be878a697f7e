<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import { PLACE_GLYPHS } from '@api/base/glyphs'
import { RENOWNS, type Place } from '@api/world/place'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import GlyphPicker from '@renderer/ui/GlyphPicker.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { useMapView } from '../map/store'
import { t } from './texts'

const { place } = defineProps<{ place: Place }>()
const [campaign, mapView, router] = [useCampaign(), useMapView(), useRouter()]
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

function follow(end: Place): unknown {
  mapView.inspect(end)
  return router.push(linkTo('map'))
}
</script>

<template>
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
    <IconButton v-if="linked" :icon="ArrowRight" :label="t('follow')" @click="follow(linked)" />
  </div>
</template>
