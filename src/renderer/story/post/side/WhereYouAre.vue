<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { common } from '@renderer/i18n/common'
import { useMapView } from '@renderer/world/map/store'
import PictureExport from '../../player/PictureExport.vue'
import { t } from '../texts'

const [campaign, mapView] = [useCampaign(), useMapView()]
const place = computed(() => {
  const { mapId, hex } = campaign.party
  return campaign.places.find(
    (each) => each.mapId === mapId && each.hex.col === hex?.col && each.hex.row === hex.row,
  )
})
const { data: notes } = useQuery('prose.get', () => place.value && { ownerId: place.value.id })
</script>

<template>
  <section v-if="mapView.map" class="stack" :aria-label="t('here')">
    <h3>{{ t('here') }}</h3>
    <div v-if="place" class="card stack tight">
      <b class="warn">{{ place.name }}</b>
      <p v-if="notes?.public" class="prose fine">{{ notes.public }}</p>
      <p v-if="notes?.secret" class="prose fine secret">
        <span class="warn">{{ common('gmOnly') }}:</span> {{ notes.secret }}
      </p>
    </div>
    <PictureExport :id="mapView.map.id" of="map" />
  </section>
</template>

<style scoped>
.secret {
  padding: 6px 10px;
  border: 1px dashed var(--accent-text);
  border-radius: var(--radius);
}
</style>
