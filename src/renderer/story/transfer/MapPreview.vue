<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Packed } from '@api/story/parcel'
import { parseLayer } from '@api/world/map-cells'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import { provideDraft } from '@renderer/ui/editing'
import TextField from '@renderer/ui/TextField.vue'
import { range } from '@rules/arithmetic'
import { hexAt } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { boundsOf, centreOf, cornerOf } from '@rules/hex/plane'
import { useImport } from './importing'
import { useTerrainColours } from './terrain-colours'
import { t } from './texts'

const [WIDTH, HEIGHT] = [360, 220]

const { map } = defineProps<{ map: Packed<'maps'> }>()
const [work, colours, canvas] = [useImport(), useTerrainColours(), useTemplateRef('canvas')]
provideDraft()

watchPostEffect(() => {
  const pen = canvas.value?.getContext('2d')
  if (!pen) return
  const { left, top, right, bottom } = boundsOf(map)
  const scale = Math.min(WIDTH / (right - left), HEIGHT / (bottom - top))
  const corners = range(6).map((corner) => cornerOf(map.layout, corner))
  const palette = colours.value
  pen.reset()
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale)
  for (const [index, code] of parseLayer(map.cells.terrain ?? '', map.cols * map.rows).entries()) {
    const { x, y } = centreOf(map.layout, hexAt(map, index))
    pen.fillStyle = palette[code - 1] ?? '#8882'
    if (scale < 2) pen.fillRect(x - 1, y - 1, 2, 2)
    else {
      pen.beginPath()
      for (const corner of corners) pen.lineTo(x + corner.x * 0.96, y + corner.y * 0.96)
      pen.fill()
    }
  }
  pen.fillStyle = '#2a2118'
  for (const { x, y } of map.places.map(({ hex }) => centreOf(map.layout, hex)))
    pen.fillRect(x - 0.25, y - 0.25, 0.5, 0.5)
})
</script>

<template>
  <div class="card row top">
    <canvas ref="canvas" :width="WIDTH" :height="HEIGHT" role="img" :aria-label="map.name" />
    <div class="stack tight grow">
      <div class="row">
        <CheckField
          bare
          :label="map.name"
          :model-value="!work.leftOut.has(map)"
          @update:model-value="work.leftOut[$event ? 'delete' : 'add'](map)"
        />
        <TextField
          class="grow"
          bare
          :label="common('name')"
          :model-value="map.name"
          @update:model-value="work.amend(map, { name: $event })"
        />
      </div>
      <p>
        {{ map.cols }} × {{ map.rows }}, {{ labelOf(map, { col: 0, row: 0 }) }} …
        {{ labelOf(map, { col: map.cols - 1, row: map.rows - 1 }) }}
      </p>
      <p class="quiet">
        {{ t('placesAndNotes', { places: map.places.length, notes: map.hexNotes.length }) }}
      </p>
      <p class="quiet fine">
        {{
          map.places
            .slice(0, 20)
            .map(({ name }) => name)
            .join(', ')
        }}
      </p>
    </div>
  </div>
</template>
