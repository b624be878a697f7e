<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { REFRESH_RULES, type Counter } from '@rules/gekokujo/hero'
import { t } from './texts'

const { counter } = defineProps<{ counter: Counter }>()
const edit = (changes: Changes<'counter.edit'>) => act('counter.edit', { id: counter.id, changes })
</script>

<template>
  <TextField
    required
    :label="common('name')"
    :model-value="counter.name"
    @update:model-value="edit({ name: $event })"
  />
  <div class="fields">
    <NumberField
      :label="t('counterMax')"
      :max="LIMITS.level"
      :model-value="counter.max"
      @update:model-value="edit({ max: $event })"
    />
    <NumberField
      blank="—"
      :label="t('counterLevel')"
      :max="LIMITS.level"
      :model-value="counter.level"
      @update:model-value="edit({ level: $event })"
    />
  </div>
  <SelectField
    :label="t('counterRefresh')"
    :options="optionsOf(REFRESH_RULES, (rule) => word(`refresh.${rule}`))"
    :model-value="counter.refresh"
    @update:model-value="edit({ refresh: $event })"
  />
  <button class="button start" @click="actUndoably('counter.remove', { id: counter.id })">
    {{ common('delete') }}
  </button>
</template>
