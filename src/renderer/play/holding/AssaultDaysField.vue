<script setup lang="ts">
import { MAX_ASSAULT_DAYS } from '@api/play/holding'
import NumberField from '@renderer/ui/NumberField.vue'
import { t } from './texts'

const days = defineModel<number | null>({ required: true })
</script>

<template>
  <NumberField
    v-model="days"
    :label="t('assaultEvery')"
    :blank="t('atYourWord')"
    :min="1"
    :max="MAX_ASSAULT_DAYS"
  />
</template>
