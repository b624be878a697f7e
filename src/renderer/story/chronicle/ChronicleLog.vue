<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { ChronicleFilter } from '@api/base/chronicle'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { toggled } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { dayOf } from '@rules/calendar/time'
import ChronicleComposer from './ChronicleComposer.vue'
import ChronicleFilters from './ChronicleFilters.vue'
import ChronicleRow from './ChronicleRow.vue'
import EntryEditor from './EntryEditor.vue'
import PostRow from './PostRow.vue'
import { t } from './texts'

/** Three pages are held at a time: the one in view and its neighbours. */
const PAGE = 100

const { sought = '' } = defineProps<{ sought?: string }>()
const { dates } = useCampaign()
const scroller = useTemplateRef('scroller')
const offset = ref(0)
/** Kept here, since a row that scrolls out of sight is dropped. */
const unfolded = ref<string[]>([])
const filter = ref<ChronicleFilter>(sought.startsWith('session-') ? { sessionId: sought } : {})
const { data: page } = useQuery('timeline.list', () => ({
  ...filter.value,
  offset: offset.value,
  limit: 3 * PAGE,
}))

const virtualizer = useVirtualizer(
  computed(() => ({
    count: page.value?.total ?? 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => 37,
    overscan: 20,
  })),
)
watch(
  () => virtualizer.value.range?.startIndex ?? 0,
  (first) => (offset.value = Math.max(0, Math.floor(first / PAGE) - 1) * PAGE),
)

watch(filter, () => virtualizer.value.scrollToOffset(0))

const { data: soughtAt } = useQuery(
  'timeline.offsetOf',
  sought.startsWith('entry.') ? { id: sought } : undefined,
)
watch(
  () => page.value && soughtAt.value,
  (index) => index && virtualizer.value.scrollToIndex(index, { align: 'center' }),
  { flush: 'post' },
)

const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const lineAt = (at: number) => page.value?.items[at - page.value.offset]
    const [line, later] = [lineAt(index), lineAt(index - 1)]
    if (!line) return []
    return { index, start, line, opensDay: !later || dayOf(later.at) !== dayOf(line.at) }
  }),
)
const measure = (element: unknown) => virtualizer.value.measureElement(element as Element | null)
</script>

<template>
  <div class="screen">
    <header class="stack">
      <ChronicleComposer addressed />
      <div class="row">
        <ChronicleFilters v-model="filter" class="grow" />
        <span v-if="page" class="quiet fine nowrap">{{ t('count', { n: page.total }) }}</span>
      </div>
    </header>
    <EmptyState
      v-if="page?.total === 0 && Object.keys(filter).length === 0"
      glyph="quill"
      :title="t('emptyTitle')"
      :text="t('emptyText')"
    />
    <div v-show="page?.total" ref="scroller" class="scroller" tabindex="0">
      <div
        class="lines"
        role="list"
        :aria-label="t('title')"
        :style="{ height: `${virtualizer.getTotalSize()}px` }"
      >
        <div
          v-for="{ index, start, line, opensDay } in rows"
          :key="line.id"
          :ref="measure"
          role="listitem"
          :data-index="index"
          :style="{ translate: `0 ${start}px` }"
        >
          <h2 v-if="opensDay" class="row">
            {{ dates.date(line.at) }}
            <small class="quiet">{{ dates.aside(line.at) }}</small>
          </h2>
          <PostRow
            v-if="'opening' in line"
            :post="line"
            :unfolded="unfolded.includes(line.id)"
            @update:unfolded="unfolded = toggled(unfolded, line.id, $event)"
          />
          <ChronicleRow v-else :line :class="{ sought: line.id === sought }">
            <PopoverButton square wide :icon="Pencil" :label="t('edit')"
              ><EntryEditor :line /></PopoverButton
          ></ChronicleRow>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header {
  max-width: 1048px;
  padding: 12px 24px 8px;
}

.scroller {
  flex: 1;
  padding: 0 24px 24px;
  overflow: auto;
}

.lines {
  position: relative;
  max-width: 1000px;

  > div {
    position: absolute;
    width: 100%;
  }
}

h2 {
  align-items: baseline;
  padding: 16px 0 6px;

  small {
    font: 13px var(--sans);
  }
}

.sought {
  background: var(--accent-wash);
}
</style>
