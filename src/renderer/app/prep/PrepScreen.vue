<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import DeadlineList from '@renderer/play/deadline/DeadlineList.vue'
import BestiaryPage from '@renderer/play/foe/BestiaryPage.vue'
import FoeCounts from '@renderer/play/foe/FoeCounts.vue'
import FoePage from '@renderer/play/foe/FoePage.vue'
import PreparedPage from '@renderer/play/prepared/PreparedPage.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TableEditor from '@renderer/world/table/TableEditor.vue'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const router = useRouter()
const { data: tables } = useQuery('table.list', {})
const { data: allPrepared } = useQuery('prepared.list', {})

const { data: foes } = useQuery('foe.list', {})
const foe = computed(() => foes.value?.find(({ id }) => id === props.id))
const prepared = computed(() => allPrepared.value?.find(({ id }) => id === props.id))
const table = computed(() => {
  if (prepared.value || foe.value || props.id === 'deadlines' || props.id === 'bestiary')
    return undefined
  return tables.value?.find(({ id }) => id === props.id) ?? tables.value?.[0]
})

async function add(command: 'table.create' | 'prepared.create', name: string) {
  const done = await act(command, { name })
  if (done) await router.push(linkTo('prep', done.value.id))
  return done
}
</script>

<template>
  <div class="split">
    <div class="sidebar">
      <RouterLink
        class="choice"
        :aria-current="id === 'deadlines'"
        :to="linkTo('prep', 'deadlines')"
      >
        <GlyphIcon glyph="hourglass" /> {{ t('deadlines') }}
      </RouterLink>
      <RouterLink
        class="choice"
        :aria-current="id === 'bestiary' || Boolean(foe)"
        :to="linkTo('prep', 'bestiary')"
        ><GlyphIcon glyph="wolf" /> {{ t('bestiary') }}</RouterLink
      >
      <h3>{{ t('tables') }}</h3>
      <RouterLink
        v-for="each in tables"
        :key="each.id"
        class="choice"
        :aria-current="each === table"
        :to="linkTo('prep', each.id)"
      >
        <span class="two-lines">{{ each.name }}</span>
      </RouterLink>
      <QuickAdd :label="t('newTable')" :add="(name) => add('table.create', name)" />
      <h3>{{ t('prepared') }}</h3>
      <RouterLink
        v-for="each in allPrepared"
        :key="each.id"
        class="choice"
        :aria-current="each === prepared"
        :to="linkTo('prep', each.id)"
      >
        <span class="two-lines" :class="{ struck: each.used }">{{ each.name }}</span>
      </RouterLink>
      <QuickAdd :label="t('newPrepared')" :add="(name) => add('prepared.create', name)" />
    </div>
    <PreparedPage v-if="prepared" :key="prepared.id" :prepared />
    <FoePage v-else-if="foe" :key="foe.id" :foe />
    <BestiaryPage v-else-if="id === 'bestiary'" />
    <TableEditor v-else-if="table && tables" :key="table.id" :table :tables>
      <template #foes="{ row, edit }">
        <FoeCounts rolled :model-value="row.foes" @update:model-value="edit({ foes: $event })" />
      </template>
    </TableEditor>
    <div v-else-if="id === 'deadlines'" class="page">
      <h1>{{ t('deadlines') }}</h1>
      <div class="stack slim"><DeadlineList /></div>
    </div>
    <div v-else class="page">
      <EmptyState v-if="tables" glyph="scroll" :title="t('emptyTitle')" :text="t('emptyText')" />
    </div>
  </div>
</template>

<style scoped>
.slim {
  max-width: 640px;
}
</style>
