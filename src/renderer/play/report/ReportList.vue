<script setup lang="ts">
import { computed } from 'vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import LongList from '@renderer/ui/LongList.vue'
import ReportCard from './ReportCard.vue'
import { t } from './texts'

const { data: reports } = useQuery('report.list', {})
const newsIds = computed(() =>
  (reports.value ?? []).filter((report) => !report.awaitsTakings).map(({ id }) => id),
)
const untoldIds = computed(() =>
  (reports.value ?? [])
    .filter((report) => report.isUntold && report.encounterId)
    .map(({ id }) => id),
)
</script>

<template>
  <section v-if="reports?.length" class="stack tight" :aria-label="t('reports')">
    <div class="row">
      <h3 class="grow">{{ t('reports') }}</h3>
      <button
        v-if="untoldIds.length > 1"
        class="link fine"
        :title="t('tellAllHint')"
        @click="act('report.tell', { ids: untoldIds })"
      >
        {{ t('tellAll') }}
      </button>
      <button
        v-if="newsIds.length > 1"
        class="link fine"
        @click="act('report.dismiss', { ids: newsIds })"
      >
        {{ t('readAll') }}
      </button>
    </div>
    <div class="pile stack tight">
      <LongList v-slot="{ some }" :items="reports.toReversed()" :row-height="90"
        ><ReportCard v-for="report in some" :key="report.id" :report
      /></LongList>
    </div>
  </section>
</template>

<style scoped>
/* A week of ten squads must not push the party's march out of sight. */
.pile {
  max-height: 34vh;
  overflow-y: auto;
}
</style>
