<script setup lang="ts">
import EmptyState from '@renderer/ui/EmptyState.vue'
import NewMapForm from './setup/NewMapForm.vue'
import { useWarTable } from './store'
import { t } from './texts'
import WarTable from './WarTable.vue'

defineProps<{ id?: string }>()
const table = useWarTable()
</script>

<template>
  <WarTable v-if="table.map" :key="table.map.id" :map="table.map" />
  <div v-else class="page">
    <EmptyState glyph="map" :title="t('noMapTitle')" :text="t('noMapText')">
      <NewMapForm class="card" />
    </EmptyState>
  </div>
</template>
