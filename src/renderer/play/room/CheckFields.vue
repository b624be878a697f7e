<script setup lang="ts">
import { MAX_DIFFICULTY, type Check } from '@api/play/room'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

const check = defineModel<Check>({ required: true })
</script>

<template>
  <TextField
    required
    :label="t('skill')"
    :model-value="check.skill"
    @update:model-value="check = { ...check, skill: $event }"
  />
  <NumberField
    :label="t('difficulty')"
    :min="1"
    :max="MAX_DIFFICULTY"
    :model-value="check.difficulty"
    @update:model-value="check = { ...check, difficulty: $event }"
  />
</template>
