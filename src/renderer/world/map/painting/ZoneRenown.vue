<script setup lang="ts">
import { RENOWNS } from '@api/world/place'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { texts } from '@renderer/i18n'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'

const t = texts({
  renown: ['The players see this zone', 'Игроки видят эту зону'],
  withHex: ['In revealed hexes', 'В открытых гексах'],
  heardOf: ['Whole, even in fog', 'Целиком, даже в тумане'],
  hidden: ['Not at all', 'Нет: зона скрыта'],
})

const { id } = defineProps<{ id: string }>()
const { data: known } = useQuery('disclosure.list', {})
</script>

<template>
  <SelectField
    :label="t('renown')"
    :options="optionsOf(RENOWNS, t)"
    :model-value="known?.zones[id] ?? 'hidden'"
    @update:model-value="act('disclosure.setZone', { id, renown: $event })"
  />
</template>
