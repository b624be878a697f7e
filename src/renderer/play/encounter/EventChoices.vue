<script setup lang="ts">
import { computed } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { EncounterView } from '@api/play/encounter'
import { useQuery } from '@renderer/calls/queries'
import LongList from '@renderer/ui/LongList.vue'
import { mayBringEvents } from '@renderer/world/table/groups'
import { t } from './texts'

type By = Input<'encounter.replace'>['by']
interface Shelf {
  name: string
  choices: { name: string; by: By }[]
}

const { encounter } = defineProps<{ encounter: EncounterView }>()
defineEmits<{ choose: [by: By] }>()
const { data: tables } = useQuery('table.list', {})
const { data: index } = useQuery('table.index', {})
const { data: prepared } = useQuery('prepared.list', {})

const shelves = computed((): Shelf[] | undefined => {
  if (!tables.value || !index.value || !prepared.value) return undefined
  const isOwn = ({ id }: { id: string }) => Number(id === encounter.tableId)
  const offered = index.value.filter((each, _, all) => isOwn(each) || mayBringEvents(each, all))
  const unplayed = prepared.value.filter(({ used }) => !used)
  return [
    {
      name: t('prepared'),
      choices: unplayed.map(({ id, name }) => ({ name, by: { preparedId: id } })),
    },
    ...tables.value
      .filter(({ id }) => offered.some((each) => each.id === id))
      .sort((a, b) => isOwn(b) - isOwn(a))
      .map(({ name, rows }) => ({
        name,
        choices: rows.map(({ id, text }) => ({ name: text || '…', by: { rowId: id } })),
      })),
  ].filter(({ choices }) => choices.length > 0)
})
</script>

<template>
  <p v-if="shelves?.length === 0" class="quiet">{{ t('nothingToOffer') }}</p>
  <div v-for="(shelf, place) in shelves" :key="place">
    <h3>{{ shelf.name }}</h3>
    <LongList v-slot="{ some }" :items="shelf.choices" :row-height="34">
      <button
        v-for="({ name, by }, at) in some"
        :key="at"
        class="choice"
        @click="$emit('choose', by)"
      >
        {{ name }}
      </button>
    </LongList>
  </div>
</template>
