<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, reactive, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import CheckField from '@renderer/ui/CheckField.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import BookContents from './BookContents.vue'
import BookPost from './BookPost.vue'
import BookSaving from './BookSaving.vue'
import { t } from './texts'

/** Every post has its place on the page, but only these around the one in view are read. */
const [BEHIND, AHEAD] = [2, 12]
/** The post in view is the one at this many pixels below the top. */
const EYE = 24

const { sought = '' } = defineProps<{ sought?: string | undefined }>()
const { dates } = useCampaign()
const scroller = useTemplateRef('scroller')
const bookmark = useRemembered('book-place', '')
// It opens whole each time, or a search could lead to words that are not shown.
const withPrivate = ref(true)
const { data: chapters } = useQuery('book.contents', () => ({ forPlayers: !withPrivate.value }))

const leaves = computed(() =>
  (chapters.value ?? []).flatMap(({ name, days }) =>
    days.flatMap(({ posts }, day) =>
      posts.map((post, index) => ({
        ...post,
        chapter: day === 0 && index === 0 ? name : '',
        opensDay: index === 0,
      })),
    ),
  ),
)
const read = reactive(new Set<string>())

function reach(index: number): void {
  bookmark.value = leaves.value[index]?.id ?? ''
  for (const { id } of leaves.value.slice(Math.max(0, index - BEHIND), index + AHEAD)) read.add(id)
}

function follow(): void {
  const { children = [], scrollTop = 0 } = scroller.value ?? {}
  const passed = [...children].findLastIndex(
    (leaf) => (leaf as HTMLElement).offsetTop <= scrollTop + EYE,
  )
  reach(Math.max(0, passed))
}

/** The post that was opened stays at the top while those around it arrive, until the GM moves. */
let held: number | undefined
const hold = () => held !== undefined && scroller.value?.children[held]?.scrollIntoView()
useEventListener(scroller, ['wheel', 'keydown', 'pointerdown'], () => (held = undefined), {
  passive: true,
})

async function open(id: string): Promise<void> {
  held = Math.max(
    0,
    leaves.value.findIndex((leaf) => leaf.id === id),
  )
  reach(held)
  await nextTick()
  hold()
}

const postIds = computed(() => leaves.value.map(({ id }) => id).join())
watch(postIds, (_, before) => open((!before && sought) || bookmark.value), { flush: 'post' })
watch(withPrivate, () => open(bookmark.value))
</script>

<template>
  <EmptyState
    v-if="chapters?.length === 0"
    glyph="book"
    :title="t('emptyTitle')"
    :text="t('emptyText')"
  >
    <RouterLink class="button primary" :to="linkTo('post')">{{ t('write') }}</RouterLink>
  </EmptyState>
  <div v-else-if="chapters" class="split tabbed">
    <div class="sidebar">
      <h3>{{ t('contents') }}</h3>
      <BookContents :chapters :current="bookmark" @open="open" />
      <div class="stack edition">
        <CheckField v-model="withPrivate" :label="t('withPrivate')" />
        <BookSaving :for-players="!withPrivate" />
      </div>
    </div>
    <section
      ref="scroller"
      class="leaves"
      tabindex="0"
      :aria-label="t('book')"
      @scroll.passive="follow"
    >
      <article v-for="{ id, at, chapter, opensDay } in leaves" :key="id">
        <h2 v-if="chapter" class="chapter">{{ chapter }}</h2>
        <h2 v-if="opensDay" class="day">{{ dates.date(at) }}</h2>
        <BookPost v-if="read.has(id)" :id :at :for-players="!withPrivate" @drawn="hold" />
      </article>
    </section>
  </div>
</template>

<style scoped>
.split {
  min-height: 0;
}

.sidebar {
  width: 248px;
}

.edition {
  padding: 12px 10px 0;
  border-top: 1px solid var(--line);
}

.leaves {
  position: relative;
  flex: 1;
  padding: 0 32px;
  overflow: auto;
}

article {
  max-width: 640px;
  margin: 0 auto;
  padding: 22px 0 14px;

  /* Room for a post not yet read. Were it the article's own height, the view would jump as it goes. */
  &:not(:has(.post))::after {
    display: block;
    height: 600px;
    content: '';
    overflow-anchor: none;
  }

  /* So that the last post, too, can stand at the top. */
  &:last-child {
    min-height: 100%;
  }
}

.chapter {
  margin: 14px 0 22px;
  color: var(--accent-text);
  font-size: 30px;
  overflow-wrap: anywhere;
  text-align: center;
}

.day {
  margin-bottom: 6px;
  font-size: 23px;
}
</style>
