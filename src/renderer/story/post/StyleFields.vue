<script setup lang="ts">
import { VENUES } from '@api/story/desk'
import { LANGUAGE_OPTIONS, optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { usePostStyle } from './style'
import { t } from './texts'

const style = usePostStyle()
</script>

<template>
  <SelectField
    v-model="style.dialect"
    bare
    :label="t('dialect')"
    :options="optionsOf(VENUES, (each) => t(`dialect.${each}`))"
  />
  <SelectField v-model="style.language" bare :label="t('language')" :options="LANGUAGE_OPTIONS" />
</template>
