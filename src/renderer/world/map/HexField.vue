<script setup lang="ts">
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import type { MapView } from '@api/world/map'
import { useCampaign } from '@renderer/base/campaign/store'
import FieldLabel from '@renderer/ui/FieldLabel.vue'
import type { Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { hexCalled } from './naming'
import { t } from './texts'

const props = defineProps<{
  modelValue?: Hex | null
  map: MapView
  label: string
  bare?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [hex: Hex] }>()
/** Whether the field shows a text that names no hex, so that its old value must not be acted on. */
const refused = defineModel<boolean>('refused', { default: false })

const campaign = useCampaign()
const places = computed(() => campaign.places.filter(({ mapId }) => mapId === props.map.id))
const stored = computed(() => (props.modelValue ? labelOf(props.map, props.modelValue) : ''))
const text = ref(stored.value)

function reset(): void {
  text.value = stored.value
  refused.value = false
}
watch(stored, reset)
watch(
  () => props.modelValue,
  () => refused.value && reset(),
)
onBeforeUnmount(reset)

function commit(): void {
  if (text.value === stored.value || text.value.trim() === '') return reset()
  const hex = hexCalled(text.value, props.map, places.value)
  if (!hex) return void (refused.value = true)
  reset()
  emit('update:modelValue', hex)
}
</script>

<template>
  <FieldLabel :label :bare>
    <input
      v-model="text"
      class="input"
      :aria-label="label"
      :aria-invalid="refused"
      :placeholder="bare ? label : undefined"
      @blur="commit"
      @keydown.enter.prevent="commit"
    />
    <span v-if="refused" class="bad fine" role="alert">
      {{ t('noSuchHex', { example: labelOf(map, { col: 1, row: 2 }) }) }}
    </span>
  </FieldLabel>
</template>
