<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import ChronicleComposer from './ChronicleComposer.vue'
import ChronicleRow from './ChronicleRow.vue'
import { t } from './texts'

const { dates } = useCampaign()
const { data: page } = useQuery('chronicle.list', { limit: 30 })
</script>

<template>
  <section class="stack tight">
    <div class="row">
      <slot />
      <RouterLink class="link fine" :to="linkTo('chronicle')">{{ t('all') }}</RouterLink>
    </div>
    <div class="lines" role="list" tabindex="0" :aria-label="t('title')">
      <div v-for="line in page?.lines" :key="line.id" class="line" role="listitem">
        <span class="day quiet nowrap">{{ dates.day(line.at) }}</span>
        <ChronicleRow :line />
      </div>
    </div>
    <ChronicleComposer />
  </section>
</template>

<style scoped>
.lines {
  height: clamp(62px, 14vh, 156px);
  padding-right: 6px;
  overflow: auto;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  grid-auto-rows: max-content;
}

.lines > .line {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}

.day {
  padding: 5px 8px 5px 0;
  border-top: 1px solid var(--line);
}
</style>
