<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import BookReader from '../book/BookReader.vue'
import HistoryPage from '../history/HistoryPage.vue'
import SessionsPage from '../session/SessionsPage.vue'
import ChronicleLog from './ChronicleLog.vue'
import { t } from './texts'

const TABS = ['entries', 'book', 'sessions', 'history'] as const

/** The id is a tab's, a session's to filter by, or an entry's or a post's to look at. */
const props = defineProps<{ id?: string }>()
const router = useRouter()
const postId = computed(() => (props.id?.startsWith('post-') ? props.id : undefined))
const tab = computed({
  get: () => TABS.find((each) => each === props.id) ?? (postId.value ? 'book' : 'entries'),
  set: (next) => void router.push(linkTo('chronicle', next)),
})
</script>

<template>
  <div class="screen">
    <header class="row">
      <h1>{{ t('title') }}</h1>
      <SegmentedChoice
        v-model="tab"
        :label="t('title')"
        :options="optionsOf(TABS, (each) => t(`tab.${each}`))"
      />
    </header>
    <SessionsPage v-if="tab === 'sessions'" />
    <BookReader v-else-if="tab === 'book'" :key="postId" :sought="postId" />
    <HistoryPage v-else-if="tab === 'history'" />
    <ChronicleLog v-else :key="id" :sought="id" />
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100%;
}

header {
  gap: 20px;
  padding: 14px 24px 0;
}
</style>
