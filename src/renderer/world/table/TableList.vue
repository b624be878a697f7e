<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { TableSummary } from '@api/world/table'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import LongList from '@renderer/ui/LongList.vue'
import { keyOf } from '@rules/tables/table'
import { GROUP_NAMES, groupOf, type Group } from './groups'
import { t } from './texts'

/** So many tables are one plain list. */
const FEW = 12

const { tables } = defineProps<{ tables: TableSummary[]; currentId: string | undefined }>()
const campaign = useCampaign()
const sought = ref('')
const isPlain = computed(() => tables.length <= FEW || sought.value.trim() !== '')

const shelfOf = (table: TableSummary): Group =>
  campaign.zones.some(({ tableId }) => tableId === table.id) ? 'encounters' : groupOf(table, tables)

const groups = computed(() => {
  const found = tables.filter(({ name }) => keyOf(name).includes(keyOf(sought.value)))
  const grouped = Map.groupBy(found, (table) => (isPlain.value ? 'others' : shelfOf(table)))
  return GROUP_NAMES.flatMap((name) =>
    grouped.has(name) ? { name, all: grouped.get(name) ?? [] } : [],
  )
})
</script>

<template>
  <div class="stack tight">
    <input
      v-if="tables.length > FEW || sought"
      v-model="sought"
      class="input"
      :aria-label="t('seekTable')"
      :placeholder="t('seekTable')"
    />
    <component
      :is="isPlain ? 'div' : 'details'"
      v-for="{ name, all } in groups"
      :key="name"
      :open="isPlain ? undefined : all.some(({ id }) => id === currentId)"
    >
      <summary v-if="!isPlain">
        {{ t(`group.${name}`) }} <span class="quiet fine">{{ all.length }}</span>
      </summary>
      <LongList
        v-slot="{ some }"
        :items="all"
        :row-height="34"
        :is-current="({ id }) => id === currentId"
      >
        <RouterLink
          v-for="each in some"
          :key="each.id"
          class="choice"
          :aria-current="each.id === currentId"
          :to="linkTo('prep', each.id)"
        >
          <span class="two-lines">{{ each.name }}</span>
        </RouterLink>
      </LongList>
    </component>
  </div>
</template>

<style scoped>
summary {
  padding: 5px 10px;
}

details .choice {
  padding-left: 24px;
}
</style>
