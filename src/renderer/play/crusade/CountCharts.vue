<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import CountChart from './CountChart.vue'
import { t } from './texts'

const SPANS = [30, 90, 365]

const campaign = useCampaign()
const days = ref(30)
const { data: counts } = useQuery('crusade.counts', () => ({ days: days.value }))
const spans = () => SPANS.map((n) => ({ value: n, label: t('days', { n }) }))
</script>

<template>
  <section v-if="counts" class="stack tight" :aria-label="t('charts')">
    <div class="row">
      <h3 class="grow">{{ t('charts') }}</h3>
      <SegmentedChoice v-model="days" small :label="t('span')" :options="spans()" />
    </div>
    <div class="charts">
      <CountChart
        v-for="figure in ['heads', 'rations', 'coins'] as const"
        :key="figure"
        :figure
        :counts
      />
    </div>
    <button
      v-if="!campaign.rules.dawnCount"
      class="link start"
      @click="act('campaign.setRules', { changes: { dawnCount: true } })"
    >
      {{ t('startCounting') }}
    </button>
    <p v-else-if="counts.length < 2" class="quiet fine">{{ t('noDawnYet') }}</p>
  </section>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 12px;
}
</style>
