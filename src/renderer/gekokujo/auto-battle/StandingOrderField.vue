<script setup lang="ts">
import { act } from '@renderer/calls/act'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { STANDING_ORDERS, type StandingOrder } from '@rules/gekokujo/hero'
import { t } from './texts'

defineProps<{ heroId: string; order: StandingOrder }>()
</script>

<template>
  <SelectField
    :label="t('standingOrder')"
    :options="optionsOf(STANDING_ORDERS, (each) => t(`order.${each}`))"
    :model-value="order"
    @update:model-value="act('hero.edit', { id: heroId, changes: { standingOrder: $event } })"
  />
</template>
