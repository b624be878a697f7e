<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { act } from '../../calls/act'
import { useQuery } from '../../calls/queries'
import EmptyState from '../../ui/EmptyState.vue'
import QuickAdd from '../../ui/QuickAdd.vue'
import { linkTo } from '../shell/links'
import TableEditor from './TableEditor.vue'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const router = useRouter()
const { data: tables } = useQuery('table.list', {})
const shown = computed(() => tables.value?.find(({ id }) => id === props.id) ?? tables.value?.[0])

async function add(name: string) {
  const done = await act('table.create', { name })
  if (done) await router.push(linkTo('prep', done.value.id))
  return done
}
</script>

<template>
  <div v-if="shown" class="split">
    <div class="sidebar">
      <h3>{{ t('tables') }}</h3>
      <RouterLink
        v-for="table in tables"
        :key="table.id"
        class="choice"
        :aria-current="table === shown"
        :to="linkTo('prep', table.id)"
      >
        <span class="clip">{{ table.name }}</span>
      </RouterLink>
      <QuickAdd :label="t('newTable')" :add />
    </div>
    <TableEditor :key="shown.id" :table="shown" />
  </div>
  <div v-else class="page">
    <EmptyState v-if="tables" glyph="scroll" :title="t('emptyTitle')" :text="t('emptyText')">
      <QuickAdd :label="t('newTable')" :add />
    </EmptyState>
  </div>
</template>
