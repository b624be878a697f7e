<script setup lang="ts">
import { useMapView } from '@renderer/world/map/store'
import { describeForce, useHoldings } from './holdings'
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
      <p v-if="holding.garrison.length === 0" class="warn fine">{{ t('noGarrison') }}</p>
      <p v-for="force in holding.garrison" :key="force.id" class="quiet fine">
        {{ t('garrison') }}: {{ describeForce(force) }}
      </p>
      <SiegePanel :holding :siege="holding.siege" />
      <NewsLine :holding />
    </section>
  </template>
</template>
