<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import HexBoard from '@renderer/board/HexBoard.vue'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import { fightScene, mapScene } from './drawing'
import MapLegend from './MapLegend.vue'
import { t } from './texts'

const { id, of } = defineProps<{ id: string; of: 'maps' | 'fights' }>()
const { data: map } = useQuery('player.map', () =>
  of === 'maps' ? { id, language: language.value } : undefined,
)
const { data: fight } = useQuery('player.fight', of === 'fights' ? { id } : undefined)
const scene = computedAsync(() =>
  map.value ? mapScene(map.value) : fight.value && fightScene(fight.value),
)
</script>

<template>
  <div class="grow frame">
    <HexBoard
      v-if="scene"
      :grid="scene.grid"
      :label="t('map')"
      :painters="[scene.painter]"
      :start="map?.groups[0]?.hex"
    />
  </div>
  <MapLegend v-if="map" :legend="map.legend" />
</template>

<style scoped>
.frame {
  position: relative;
}
</style>
