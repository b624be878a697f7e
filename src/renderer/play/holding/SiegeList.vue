<script setup lang="ts">
import { useMapView } from '@renderer/world/map/store'
import { useHoldings } from './holdings'
import NewsLine from './NewsLine.vue'
import SiegeChip from './SiegeChip.vue'
import SiegePanel from './SiegePanel.vue'
import StoresChip from './StoresChip.vue'
import { t } from './texts'

const [mapView, holdings] = [useMapView(), useHoldings()]
</script>

<template>
  <template v-for="holding in holdings" :key="holding.id">
    <section
      v-if="holding.siege"
      class="card stack tight"
      :aria-label="t('siegeOf', { name: holding.name })"
    >
      <button class="link start" @click="mapView.inspect(holding)">{{ holding.name }}</button>
      <div class="row wrap tight"><SiegeChip :siege="holding.siege" /><StoresChip :holding /></div>
      <SiegePanel :holding :siege="holding.siege" />
      <NewsLine :holding />
    </section>
  </template>
</template>
