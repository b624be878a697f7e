<script setup lang="ts">
import MoneyLedger from '../money/MoneyLedger.vue'
import ReportList from '../report/ReportList.vue'
import CountCharts from './CountCharts.vue'
import ForceTable from './ForceTable.vue'
import HoldingList from './HoldingList.vue'
import { t } from './texts'
import TroubleList from './TroubleList.vue'
</script>

<template>
  <div class="page">
    <h1>{{ t('crusade') }}</h1>
    <TroubleList />
    <ForceTable />
    <ReportList />
    <CountCharts />
    <div class="columns">
      <HoldingList />
      <div class="stack tight">
        <h3>{{ t('money') }}</h3>
        <MoneyLedger class="card" :lines="6" />
      </div>
    </div>
  </div>
</template>
