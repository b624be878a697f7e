<script setup lang="ts">
import { word } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'

const difficulty = defineModel<number>({ required: true })
</script>

<template>
  <NumberField v-model="difficulty" :label="word('difficulty')" :min="-9999" :max="99_999" />
</template>
