<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import ChronicleComposer from './ChronicleComposer.vue'
import ChronicleRow from './ChronicleRow.vue'
import { t } from './texts'

const { data: page } = useQuery('chronicle.list', { limit: 30 })
</script>

<template>
  <section class="stack tight">
    <div class="row">
      <slot />
      <RouterLink class="link fine" :to="linkTo('chronicle')">{{ t('all') }}</RouterLink>
    </div>
    <div class="lines" role="list" tabindex="0" :aria-label="t('title')">
      <ChronicleRow v-for="line in page?.lines" :key="line.id" role="listitem" :line />
    </div>
    <ChronicleComposer />
  </section>
</template>

<style scoped>
.lines {
  height: clamp(62px, 14vh, 156px);
  padding-right: 6px;
  overflow: auto;
}
</style>
