<script setup lang="ts">
import type { Language } from '@api/fields'
import { THEMES } from '@api/shell'
import { act } from '../../calls/act'
import { optionsOf, type Option } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { useShell } from './store'
import { t } from './texts'

const LANGUAGES: Option<Language>[] = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
]

const shell = useShell()
</script>

<template>
  <template v-if="shell.state">
    <SegmentedChoice
      :label="t('language')"
      :options="LANGUAGES"
      :model-value="shell.state.language"
      @update:model-value="act('shell.prefer', { changes: { language: $event } })"
    />
    <SegmentedChoice
      :label="t('theme')"
      :options="optionsOf(THEMES, (theme) => t(`theme.${theme}`))"
      :model-value="shell.state.theme"
      @update:model-value="act('shell.prefer', { changes: { theme: $event } })"
    />
  </template>
</template>
