<script setup lang="ts">
import type { GroupView } from '@api/play/group'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { TRAVEL_MODES } from '@rules/travel/pace'
import { t } from './texts'

defineProps<{ group: GroupView }>()
</script>

<template>
  <SelectField
    :label="t('mode')"
    :options="optionsOf(TRAVEL_MODES, (mode) => word(`mode.${mode}`))"
    :model-value="group.mode"
    @update:model-value="act('group.edit', { id: group.id, changes: { mode: $event } })"
  />
</template>
