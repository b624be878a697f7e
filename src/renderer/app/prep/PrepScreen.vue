<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import AlmanacPage from '@renderer/play/almanac/AlmanacPage.vue'
import TableSchedule from '@renderer/play/almanac/TableSchedule.vue'
import DeadlineList from '@renderer/play/deadline/DeadlineList.vue'
import BestiaryPage from '@renderer/play/foe/BestiaryPage.vue'
import FoeCounts from '@renderer/play/foe/FoeCounts.vue'
import FoePage from '@renderer/play/foe/FoePage.vue'
import PreparedPage from '@renderer/play/prepared/PreparedPage.vue'
import { marketIn } from '@renderer/play/town/dealing'
import RecordList from '@renderer/story/atlas/RecordList.vue'
import ShelfPage from '@renderer/story/atlas/ShelfPage.vue'
import { useShelved } from '@renderer/story/atlas/shelving'
import DraftPlaces from '@renderer/story/stock/DraftPlaces.vue'
import StockPage from '@renderer/story/stock/StockPage.vue'
import StockPanel from '@renderer/story/stock/StockPanel.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TableEditor from '@renderer/world/table/TableEditor.vue'
import TableList from '@renderer/world/table/TableList.vue'
import GoodsList from './GoodsList.vue'
import GoodsPage from './GoodsPage.vue'
import ShelfTabs from './ShelfTabs.vue'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const router = useRouter()
const { data: tables } = useQuery('table.index', {})
const { data: allPrepared } = useQuery('prepared.list', {})
const { data: foes } = useQuery('foe.list', {})

const named = <Thing extends { id: string }>(things: Thing[] | undefined, tab?: string) =>
  tab && props.id === tab ? things?.[0] : things?.find(({ id }) => id === props.id)
const foe = computed(() => named(foes.value))
const prepared = computed(() => named(allPrepared.value, 'prepared'))
const table = computed(() => named(tables.value, 'tables'))

/** An id whose thing has been deleted leaves the GM on the tab where it was. */
const shelved = useShelved(() => props.id)
const tab = computed<string | undefined>((last) => {
  if (props.id === 'goods' || props.id === 'ledger' || marketIn(props.id)) return 'goods'
  const own = ['tables', 'bestiary', 'prepared', 'deadlines', 'calendar'].find(
    (each) => each === props.id,
  )
  if (table.value || foe.value || prepared.value)
    return table.value ? 'tables' : foe.value ? 'bestiary' : 'prepared'
  if (!shelved.isLoaded.value || !tables.value || !foes.value || !allPrepared.value) return own
  return own ?? shelved.shelf.value ?? last ?? 'places'
})
const shelf = computed(() => shelved.asShelf(tab.value))

async function add(command: 'table.create' | 'prepared.create', name: string) {
  const done = await act(command, { name })
  if (done) await router.push(linkTo('prep', done.value.id))
  return done
}
</script>

<template>
  <div class="split">
    <div class="sidebar">
      <ShelfTabs :current="tab ?? ''" />
      <div :key="tab" class="list stack tight">
        <DraftPlaces v-if="id === 'stock'" />
        <RecordList v-else-if="shelf" :key="shelf" :shelf :current-id="shelved.idOn(shelf)" />
        <GoodsList v-else-if="tab === 'goods'" :current="id" />
        <template v-else-if="tab === 'tables'">
          <QuickAdd :label="t('newTable')" :add="(name) => add('table.create', name)" />
          <TableList :tables="tables ?? []" :current-id="table?.id" />
        </template>
        <template v-else-if="tab === 'prepared'">
          <QuickAdd :label="t('newPrepared')" :add="(name) => add('prepared.create', name)" />
          <RouterLink
            v-for="each in allPrepared"
            :key="each.id"
            class="choice"
            :aria-current="each === prepared"
            :to="linkTo('prep', each.id)"
          >
            <span class="two-lines" :class="{ struck: each.used }">{{ each.name }}</span>
          </RouterLink>
        </template>
      </div>
      <StockPanel v-if="tab === 'places' && id !== 'stock'" />
    </div>
    <StockPage v-if="id === 'stock'" />
    <ShelfPage
      v-else-if="shelf"
      :id="shelved.idOn(shelf)"
      :key="shelved.idOn(shelf) ?? shelf"
      :shelf
    />
    <GoodsPage v-else-if="tab === 'goods'" :id />
    <PreparedPage v-else-if="prepared" :key="prepared.id" :prepared />
    <FoePage v-else-if="foe" :key="foe.id" :foe />
    <BestiaryPage v-else-if="tab === 'bestiary'" />
    <TableEditor v-else-if="table && tables" :key="table.id" :table :tables>
      <template #schedule><TableSchedule :table-id="table.id" /></template>
      <template #foes="{ row, edit }">
        <FoeCounts rolled :model-value="row.foes" @update:model-value="edit({ foes: $event })" />
      </template>
    </TableEditor>
    <AlmanacPage v-else-if="tab === 'calendar'" />
    <div v-else-if="tab === 'deadlines'" class="page">
      <h1>{{ t('deadlines') }}</h1>
      <div class="stack slim"><DeadlineList /></div>
    </div>
    <div v-else class="page">
      <EmptyState
        v-if="tab === 'tables' && tables?.length === 0"
        glyph="scroll"
        :title="t('emptyTitle')"
        :text="t('emptyText')"
      />
      <EmptyState
        v-else-if="tab === 'prepared' && allPrepared?.length === 0"
        glyph="skull"
        :title="t('prepared')"
        :text="t('noPrepared')"
      />
    </div>
  </div>
</template>

<style scoped>
.sidebar {
  width: 292px;
  overflow: hidden;
}

.sidebar > .list {
  flex: 1 1 0;
  margin: 0 -10px;
  padding: 3px 10px;
  overflow: hidden auto;

  > * {
    flex-shrink: 0;
  }
}

.slim {
  max-width: 640px;
}
</style>
