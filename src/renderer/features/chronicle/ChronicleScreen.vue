<script setup lang="ts">
import { dayOf } from '@rules/calendar/time'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useQuery } from '../../calls/queries'
import { word } from '../../i18n'
import EmptyState from '../../ui/EmptyState.vue'
import { useCampaign } from '../campaign/store'
import ChronicleComposer from './ChronicleComposer.vue'
import ChronicleRow from './ChronicleRow.vue'
import { t } from './texts'

/** Three pages are held at a time: the one in view and its neighbours. */
const PAGE = 100

defineProps<{ id?: string }>()
const { dates } = useCampaign()
const scroller = useTemplateRef('scroller')
const offset = ref(0)
const { data: page } = useQuery('chronicle.list', () => ({ offset: offset.value, limit: 3 * PAGE }))

const virtualizer = useVirtualizer(
  computed(() => ({
    count: page.value?.total ?? 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => 31,
    overscan: 20,
  })),
)
watch(
  () => virtualizer.value.range?.startIndex ?? 0,
  (first) => (offset.value = Math.max(0, Math.floor(first / PAGE) - 1) * PAGE),
)

const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const lineAt = (at: number) => page.value?.lines[at - page.value.offset]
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
      <div class="row">
        <h1 class="grow">{{ t('title') }}</h1>
        <span v-if="page" class="quiet">{{ t('count', { n: page.total }) }}</span>
      </div>
      <ChronicleComposer />
    </header>
    <EmptyState
      v-if="page?.total === 0"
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
          :key="`${index} ${line.id}`"
          :ref="measure"
          :data-index="index"
          :style="{ translate: `0 ${start}px` }"
        >
          <h2 v-if="opensDay" class="row">
            {{ dates.date(line.at) }}
            <small class="quiet"
              >{{ word('day', { n: dayOf(line.at) + 1 }) }} · {{ dates.weekday(line.at) }}</small
            >
          </h2>
          <ChronicleRow :line />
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
  padding: 20px 24px 8px;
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
</style>
