<script setup lang="ts">
import { computed } from 'vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import type { PaintTool } from '../store'
import { t as mapText } from '../texts'
import { BRUSH_SIZES, SHAPES, useBrush } from './brush'
import TerrainPalette from './TerrainPalette.vue'
import { t } from './texts'
import ZonePalette from './ZonePalette.vue'

const { tool } = defineProps<{ tool: PaintTool }>()
const brush = useBrush()

const modes = computed(() => [
  { value: false, label: t(tool === 'fog' ? 'reveal' : 'draw') },
  { value: true, label: t(tool === 'fog' ? 'hide' : 'eraser') },
])
const shapes = computed(() =>
  optionsOf(
    SHAPES.filter((shape) => shape !== 'fill' || !brush.isWay),
    (shape) => t(`shape.${shape}`),
  ),
)
</script>

<template>
  <h2>{{ mapText(`tool.${tool}`) }}</h2>
  <p class="quiet fine">{{ t('paintHint') }}</p>
  <SegmentedChoice v-model="brush.erases" :label="mapText(`tool.${tool}`)" :options="modes" />
  <SegmentedChoice v-model="brush.shape" :label="t('shape')" :options="shapes" />
  <div v-if="!brush.isWay && brush.shape !== 'fill'" class="row">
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
