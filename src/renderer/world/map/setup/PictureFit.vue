<script setup lang="ts">
import type { MapView } from '@api/world/map'
import { act } from '@renderer/calls/act'
import HexField from '../HexField.vue'
import { useMapView } from '../store'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const mapView = useMapView()

function finish(): void {
  mapView.marks = []
  mapView.tool = 'setup'
}

async function fit(): Promise<void> {
  const [first, second] = mapView.marks
  if (first && second && (await act('map.fitPicture', { id: map.id, marks: [first, second] }))) {
    finish()
  }
}
</script>

<template>
  <p>{{ t('fitHint') }}</p>
  <div class="row top">
    <HexField
      v-for="(mark, index) in mapView.marks"
      :key="index"
      unbounded
      :map
      :label="t('mark', { n: index + 1 })"
      :model-value="mark.hex"
      @update:model-value="mapView.marks = mapView.marks.with(index, { ...mark, hex: $event })"
    />
  </div>
  <button class="button primary" :disabled="mapView.marks.length < 2" @click="fit">
    {{ t('fit') }}
  </button>
  <button class="button" @click="finish">{{ t('skipFit') }}</button>
</template>
