<script setup lang="ts">
import { useEventListener, useMediaQuery } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { MAIN_DRAFT, type DraftSummary } from '@api/story/desk'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { useMapView } from '@renderer/world/map/store'
import InboxPanel from '../inbox/InboxPanel.vue'
import { usePasting } from '../inbox/pasting'
import PictureExport from '../player/PictureExport.vue'
import RequestList from '../session/RequestList.vue'
import DraftTabs from './DraftTabs.vue'
import DraftDesk from './DraftDesk.vue'
import PublishedPosts from './side/PublishedPosts.vue'
import UntoldList from './side/UntoldList.vue'
import WhereYouAre from './side/WhereYouAre.vue'
import { usePostStyle } from './style'
import { t } from './texts'
import { provideUntold } from './untold'

/** The id is of a draft to open. */
const { id: sought = '' } = defineProps<{ id?: string }>()
const [style, chosen] = [usePostStyle(), useRemembered('post-draft', MAIN_DRAFT)]
const [desk, mapView] = [useTemplateRef('desk'), useMapView()]

// The address goes back to the screen's own, so that it does not overrule a later choice of tab.
const router = useRouter()
watchEffect(() => {
  if (!sought) return
  chosen.value = sought
  void router.replace(linkTo('post'))
})

// The page stays while the file cannot be read.
const drafts = shallowRef<DraftSummary[]>([])
watch(useQuery('draft.list', {}).data, (now) => (drafts.value = now ?? drafts.value))
const draft = computed(() => drafts.value.find(({ id }) => id === chosen.value) ?? drafts.value[0])
const placed = computed(() => drafts.value.flatMap(({ factIds }) => factIds))

const { data: untold } = useQuery('draft.facts', () => ({
  language: style.value.language,
  ids: draft.value?.factIds ?? [],
}))
provideUntold(untold)

const isWide = useMediaQuery('(min-width: 1240px)')
// Even with the cursor on the page: a thread holds messages to the GM, which must not be posted.
useEventListener('paste', usePasting().pasteIfThread, { capture: true })
</script>

<template>
  <div v-if="draft" class="split">
    <h1 class="unseen">{{ t('title') }}</h1>
    <div v-if="isWide" class="sidebar inbox"><InboxPanel @quote="desk?.quote($event)" /></div>
    <div class="middle">
      <DraftTabs v-model="chosen" :drafts :draft />
      <DraftDesk ref="desk" :key="draft.id" :draft />
    </div>
    <section class="sidebar side" :aria-label="t('beside')">
      <InboxPanel v-if="!isWide" @quote="desk?.quote($event)" />
      <UntoldList :placed :here="draft.factIds" @add="desk?.add($event)" />
      <h3>{{ t('asked') }}</h3>
      <RequestList adding />
      <WhereYouAre />
      <PictureExport v-if="mapView.map" :id="mapView.map.id" of="map" />
      <PublishedPosts />
    </section>
  </div>
</template>

<style scoped>
.middle {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.unseen {
  position: absolute;
  clip-path: inset(50%);
}

.inbox.sidebar {
  width: clamp(290px, 23vw, 380px);
  padding: 4px 12px 14px;
}

.side {
  gap: 8px;
  width: clamp(270px, 23vw, 340px);
  padding: 4px 12px 14px;
  border-right: 0;
  border-left: 1px solid var(--line);
}

.side :deep(h3) {
  padding: 12px 0 0;
}

.side :deep(.card) {
  padding: 10px 12px;
}

/* A request's words need the whole width. */
.side > :deep(form) {
  flex-wrap: wrap;
}

.side > :deep(form > .field:first-child) {
  flex-basis: 100%;
}

.side > :deep(form > .field + .field) {
  flex: 1;
}
</style>
