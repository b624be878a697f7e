<script setup lang="ts">
import { THEMES } from '@api/app/shell'
import { useShell } from '@renderer/base/shell/store'
import { act } from '@renderer/calls/act'
import { LANGUAGE_OPTIONS, optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import { t } from './texts'

const shell = useShell()
</script>

<template>
  <template v-if="shell.state">
    <SegmentedChoice
      :label="t('language')"
      :options="LANGUAGE_OPTIONS"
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
