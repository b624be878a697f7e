<script setup lang="ts">
import EmptyState from '@renderer/ui/EmptyState.vue'
import NewMapForm from '@renderer/world/map/setup/NewMapForm.vue'
import { useMapView } from '@renderer/world/map/store'
import { t } from '@renderer/world/map/texts'
import MapWorkspace from './MapWorkspace.vue'

defineProps<{ id?: string }>()
const mapView = useMapView()
</script>

<template>
  <MapWorkspace v-if="mapView.map" :key="mapView.map.id" :map="mapView.map" />
  <div v-else class="page">
    <EmptyState glyph="map" :title="t('noMapTitle')" :text="t('noMapText')">
      <NewMapForm class="card" />
    </EmptyState>
  </div>
</template>
