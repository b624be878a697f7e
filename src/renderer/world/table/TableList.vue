<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { TableHead } from '@api/world/table'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { keyOf, type Purpose } from '@rules/tables/table'
import { t } from './texts'

/** So many tables are one plain list. */
const FEW = 12
const GROUPS = {
  encounters: ['encounters'],
  places: ['landmarks', 'settlements', 'lairs', 'sites', 'rooms', 'traps'],
  people: ['people', 'factions', 'motives', 'rumours', 'quests'],
  treasure: ['treasure'],
  names: ['personNames', 'placeNames', 'factionNames', 'squadNames', 'foeNames'],
  others: [],
} satisfies Record<string, Purpose[]>
const GROUP_NAMES = Object.keys(GROUPS) as (keyof typeof GROUPS)[]

const { tables } = defineProps<{ tables: TableHead[]; currentId: string | undefined }>()
const campaign = useCampaign()
const sought = ref('')
const isPlain = computed(() => tables.length <= FEW || sought.value.trim() !== '')

function groupOf({ id, purpose, makes }: TableHead) {
  if (campaign.zones.some(({ tableId }) => tableId === id)) return 'encounters'
  const meant = GROUP_NAMES.find((name) => GROUPS[name].some((each) => each === purpose))
  return meant ?? (makes === 'item' || makes === 'coins' ? 'treasure' : 'others')
}

const groups = computed(() => {
  const found = tables.filter(({ name }) => keyOf(name).includes(keyOf(sought.value)))
  const grouped = Map.groupBy(found, (table) => (isPlain.value ? 'others' : groupOf(table)))
  return GROUP_NAMES.flatMap((name) =>
    grouped.has(name) ? { name, some: grouped.get(name) ?? [] } : [],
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
      v-for="{ name, some } in groups"
      :key="name"
      :open="isPlain ? undefined : some.some(({ id }) => id === currentId)"
    >
      <summary v-if="!isPlain">
        {{ t(`group.${name}`) }} <span class="quiet fine">{{ some.length }}</span>
      </summary>
      <RouterLink
        v-for="each in some"
        :key="each.id"
        class="choice"
        :aria-current="each.id === currentId"
        :to="linkTo('prep', each.id)"
      >
        <span class="two-lines">{{ each.name }}</span>
      </RouterLink>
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
