<script setup lang="ts">
import type { GroupView } from '@api/group'
import { TRAVEL_MODES } from '@rules/travel/pace'
import { act } from '../../calls/act'
import { word } from '../../i18n'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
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
