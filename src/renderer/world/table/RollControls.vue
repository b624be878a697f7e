<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { MAX_MODIFIER } from '@api/world/table'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { t } from './texts'

defineProps<{ label: string }>()
defineEmits<{ roll: [] }>()
const modifier = defineModel<number>({ required: true })
</script>

<template>
  <DraftForm class="row tight" @submit="$emit('roll')">
    <button class="button" data-repeats><Dices :size="16" /> {{ label }}</button>
    <NumberField
      class="short"
      bare
      blank="±0"
      :title="t('modifier')"
      :label="t('modifier')"
      :min="-MAX_MODIFIER"
      :max="MAX_MODIFIER"
      :model-value="modifier || null"
      @update:model-value="modifier = $event ?? 0"
    />
  </DraftForm>
</template>
