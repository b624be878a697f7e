<script setup lang="ts">
import { computed } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { EncounterView } from '@api/play/encounter'
import type { TableHead } from '@api/world/table'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { t } from './texts'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const { data: tables } = useQuery('table.list', {})
const { data: prepared } = useQuery('prepared.list', {})

/** Tables of names, or of words for other tables' sentences, are no events. */
const linkedIds = computed(
  () =>
    new Set(
      tables.value?.flatMap(({ rows }) =>
        rows.flatMap(({ links }) => links.map(({ tableId }) => tableId)),
      ),
    ),
)
const bringsEvents = ({ id, purpose, makes }: TableHead) =>
  purpose ? purpose === 'encounters' : (makes ?? 'foe') === 'foe' && !linkedIds.value.has(id)

const shelves = computed(() => {
  const isOwn = ({ id }: { id: string }) => Number(id === encounter.tableId)
  const unplayed = (prepared.value ?? []).filter(({ used }) => !used)
  return [
    {
      name: t('prepared'),
      choices: unplayed.map(({ id, name }) => ({ name, by: { preparedId: id } })),
    },
    ...(tables.value ?? [])
      .filter((table) => isOwn(table) || bringsEvents(table))
      .toSorted((a, b) => isOwn(b) - isOwn(a))
      .map(({ name, rows }) => ({
        name,
        choices: rows.map(({ id, text }) => ({ name: text || '…', by: { rowId: id } })),
      })),
  ].filter(({ choices }) => choices.length > 0)
})

const whyNameless = computed(() => {
  const { title, zone, tableId } = encounter
  if (title) return ''
  return zone ? t(tableId ? 'noRowFits' : 'noTable', { zone }) : word('hint.hexInNoZone')
})

async function replace(by: Input<'encounter.replace'>['by'], close: () => void): Promise<void> {
  if (await act('encounter.replace', { id: encounter.id, by })) close()
}
</script>

<template>
  <p v-if="whyNameless" class="fine">{{ whyNameless }}</p>
  <div class="row tight wrap" role="group" :aria-label="t('proposal')">
    <button class="button small primary" @click="act('encounter.accept', { id: encounter.id })">
      {{ t('accept') }}
    </button>
    <button class="button small" @click="act('encounter.reroll', { id: encounter.id })">
      {{ t('reroll') }}
    </button>
    <PopoverButton v-slot="{ close }" class="small" :label="t('replace')">
      <p v-if="shelves.length === 0" class="quiet">{{ t('nothingToOffer') }}</p>
      <div v-for="(shelf, index) in shelves" :key="index">
        <h3>{{ shelf.name }}</h3>
        <button
          v-for="({ name, by }, at) in shelf.choices"
          :key="at"
          class="choice"
          @click="replace(by, close)"
        >
          {{ name }}
        </button>
      </div>
    </PopoverButton>
    <button
      class="button small"
      @click="actUndoably('encounter.close', { id: encounter.id, outcome: 'cancelled' })"
    >
      {{ t('dismiss') }}
    </button>
  </div>
</template>
