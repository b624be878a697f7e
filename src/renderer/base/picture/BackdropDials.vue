<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import type { Backdrop } from '@rules/hex/backdrop'
import type { Layout } from '@rules/hex/grid'
import { pitchOf } from '@rules/hex/plane'
import { t } from './texts'

const { backdrop, layout } = defineProps<{ backdrop: Backdrop; layout: Layout }>()
const emit = defineEmits<{ lay: [backdrop: Backdrop] }>()

/** Each is in the picture's pixels; a step is from one column or row to the next. */
const dials = computed(() =>
  (['origin', 'scale'] as const).flatMap((part) =>
    (['x', 'y'] as const).map((axis) => {
      const unit = part === 'scale' ? pitchOf(layout)[axis] : 1
      return {
        label: t(part === 'scale' ? 'pitch' : 'shift', { axis: axis.toUpperCase() }),
        value: Number((backdrop[part][axis] * unit).toFixed(2)),
        nudge: part === 'scale' ? 0.05 : 1,
        min: part === 'scale' ? 1 : -1e6,
        set: (value: number) =>
          emit('lay', { ...backdrop, [part]: { ...backdrop[part], [axis]: value / unit } }),
      }
    }),
  ),
)
</script>

<template>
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
        data-repeats
        :icon="Minus"
        :label="t('less', { what: label })"
        @click="set(value - nudge)"
      />
      <IconButton
        small
        data-repeats
        :icon="Plus"
        :label="t('more', { what: label })"
        @click="set(value + nudge)"
      />
    </div>
  </div>
</template>
