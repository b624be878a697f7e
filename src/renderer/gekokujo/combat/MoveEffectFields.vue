<script setup lang="ts">
import { computed } from 'vue'
import DurationField from '@renderer/play/effect/DurationField.vue'
import EffectFields from '@renderer/play/effect/EffectFields.vue'
import { common } from '@renderer/i18n/common'
import TextField from '@renderer/ui/TextField.vue'
import { durationIn, effectIn, moveEffectOf, type MoveEffect } from '@rules/gekokujo/move-effect'
import { t } from './texts'

const kept = defineModel<MoveEffect>({ required: true })
const effect = computed({
  get: () => effectIn(kept.value),
  set: (next) => (kept.value = moveEffectOf(next, durationIn(kept.value))),
})
</script>

<template>
  <TextField
    required
    :label="t('effectName')"
    :model-value="effect.name"
    @update:model-value="effect = { ...effect, name: $event }"
  />
  <DurationField
    :model-value="durationIn(kept)"
    @update:model-value="kept = moveEffectOf(effect, $event)"
  />
  <EffectFields v-model="effect" />
  <TextField
    :label="common('description')"
    :model-value="effect.description"
    @update:model-value="effect = { ...effect, description: $event }"
  />
</template>
