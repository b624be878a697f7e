<script setup lang="ts">
import { computed } from 'vue'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { BRUSH_SIZES, useBrush } from './brush'
import type { PaintTool } from './store'
import TerrainPalette from './TerrainPalette.vue'
import { t } from './texts'
import ZonePalette from './ZonePalette.vue'

const { tool } = defineProps<{ tool: PaintTool }>()
const brush = useBrush()

const modes = computed(() => [
  { value: false, label: t(tool === 'fog' ? 'reveal' : 'draw') },
  { value: true, label: t(tool === 'fog' ? 'hide' : 'eraser') },
])
</script>

<template>
  <h2>{{ t(`tool.${tool}`) }}</h2>
  <p class="quiet fine">{{ t('paintHint') }}</p>
  <SegmentedChoice v-model="brush.erases" :label="t(`tool.${tool}`)" :options="modes" />
  <div v-if="!brush.isWay" class="row">
    <span class="quiet grow">{{ t('brushSize') }}</span>
    <SegmentedChoice
      v-model="brush.size"
      small
      :label="t('brushSize')"
      :options="optionsOf(BRUSH_SIZES, String)"
    />
  </div>
  <TerrainPalette v-if="tool === 'terrain'" />
  <ZonePalette v-else-if="tool === 'zone'" />
</template>
