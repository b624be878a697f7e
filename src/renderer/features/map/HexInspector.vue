<script setup lang="ts">
import { computed } from 'vue'
import { act } from '../../calls/act'
import QuickAdd from '../../ui/QuickAdd.vue'
import type { Land } from './drawing/land'
import HexSummary from './HexSummary.vue'
import { factsOf } from './land'
import PlaceEditor from './PlaceEditor.vue'
import { useWarTable } from './store'
import { t } from './texts'

const { land } = defineProps<{ land: Land }>()
const table = useWarTable()
const facts = computed(
  () => table.inspected && { hex: table.inspected, ...factsOf(land, table.inspected) },
)

const addPlace = async (name: string) =>
  facts.value &&
  act('place.create', { mapId: land.map.id, hex: facts.value.hex, name, glyph: 'village' })
</script>

<template>
  <template v-if="facts">
    <h2>{{ t('hex', { label: facts.label }) }}</h2>
    <HexSummary class="quiet" :land :hex="facts.hex" />
    <PlaceEditor v-for="place in facts.places" :key="place.id" :place />
    <QuickAdd :label="t('newPlace')" :add="addPlace" />
  </template>
  <template v-else>
    <h2>{{ t('tool.inspect') }}</h2>
    <p class="quiet">{{ t('pickHex') }}</p>
  </template>
</template>
