<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { MapView } from '@api/world/map'
import { act } from '@renderer/calls/act'
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { labelOf } from '@rules/hex/labels'
import { markedHex } from '../naming'
import { useMapView } from '../store'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const mapView = useMapView()

/** The numbers on the picture stay as they were typed, and are read by whatever numbering is set. */
const typed = reactive(new Map<string, string>())
const marks = computed(() =>
  mapView.marks.map(({ hex: guess, pixel }) => {
    const key = `${pixel.x} ${pixel.y}`
    const label = typed.get(key) ?? labelOf(map, guess)
    return { key, label, pixel, hex: markedHex(label, map) }
  }),
)
const read = computed(() => marks.value.flatMap(({ hex, pixel }) => (hex ? { hex, pixel } : [])))
const firstLabel = computed(() =>
  labelOf(map, { col: 0, row: map.numbering.fromBottom ? map.rows - 1 : 0 }),
)

function finish(): void {
  mapView.marks = []
  mapView.tool = 'setup'
}

async function fit(): Promise<void> {
  const [first, second] = read.value
  if (first && second && (await act('map.fitPicture', { id: map.id, marks: [first, second] }))) {
    finish()
  }
}
</script>

<template>
  <p>{{ t('fitHint') }}</p>
  <DraftForm class="stack" @submit="fit">
    <div class="row top">
      <TextField
        v-for="({ key, label }, index) in marks"
        :key="index"
        :label="t('mark', { n: index + 1 })"
        :model-value="label"
        @update:model-value="typed.set(key, $event)"
      />
    </div>
    <WarningLine v-if="read.length < marks.length" role="alert">
      {{ t('badMark', { n: marks.findIndex(({ hex }) => !hex) + 1, first: firstLabel }) }}
    </WarningLine>
    <button class="button primary" :disabled="read.length < 2">{{ t('fit') }}</button>
  </DraftForm>
  <button class="button" @click="finish">{{ t('skipFit') }}</button>
</template>
