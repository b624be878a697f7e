<script setup lang="ts">
import type { MapView } from '@api/map'
import { Minus, Plus } from '@lucide/vue'
import { spread, type Backdrop } from '@rules/hex/backdrop'
import { pitchOf } from '@rules/hex/plane'
import { computed } from 'vue'
import { act, actUndoably } from '../../../calls/act'
import DeleteButton from '../../../ui/DeleteButton.vue'
import IconButton from '../../../ui/IconButton.vue'
import NumberField from '../../../ui/NumberField.vue'
import { MAP_PICTURE_SIDE, usePictureChoice } from '../../picture/choosing'
import { useWarTable } from '../store'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const table = useWarTable()
const lay = (backdrop: Backdrop) => act('map.edit', { id: map.id, changes: { backdrop } })

const choose = usePictureChoice(MAP_PICTURE_SIDE, async (picture) => {
  if (await lay(spread(picture, map))) table.tool = 'fit'
})

/** Each is in the picture's pixels; a step is from one column or row to the next. */
const dials = computed(() => {
  const { backdrop, layout } = map
  if (!backdrop) return []
  return (['origin', 'scale'] as const).flatMap((part) =>
    (['x', 'y'] as const).map((axis) => {
      const unit = part === 'scale' ? pitchOf(layout)[axis] : 1
      return {
        label: t(part === 'scale' ? 'pitch' : 'shift', { axis: axis.toUpperCase() }),
        value: Number((backdrop[part][axis] * unit).toFixed(2)),
        nudge: part === 'scale' ? 0.05 : 1,
        min: part === 'scale' ? 1 : -1e6,
        set: (value: number) =>
          lay({ ...backdrop, [part]: { ...backdrop[part], [axis]: value / unit } }),
      }
    }),
  )
})
</script>

<template>
  <div class="row">
    <button class="button grow" @click="choose">{{ t('choosePicture') }}</button>
    <DeleteButton
      v-if="map.backdrop"
      :name="t('picture')"
      @click="actUndoably('map.edit', { id: map.id, changes: { backdrop: null } })"
    />
  </div>
  <template v-if="map.backdrop">
    <button class="button" @click="table.tool = 'fit'">{{ t('refit') }}</button>
    <div class="fields">
      <div v-for="{ label, value, nudge, min, set } in dials" :key="label" class="row tight bottom">
        <NumberField
          :label
          :min
          :max="1e5"
          :step="0.01"
          :model-value="value"
          @update:model-value="set"
        />
        <IconButton
          small
          :icon="Minus"
          :label="t('less', { what: label })"
          @click="set(value - nudge)"
        />
        <IconButton
          small
          :icon="Plus"
          :label="t('more', { what: label })"
          @click="set(value + nudge)"
        />
      </div>
    </div>
  </template>
</template>
