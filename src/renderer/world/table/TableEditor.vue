<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { TableView } from '@api/world/table'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { Drawn } from '@rules/tables/draw'
import { totalWeight, type Span } from '@rules/travel/tables'
import { spanText } from './spans'
import TableLine from './TableLine.vue'
import { t } from './texts'

const { table, tables } = defineProps<{ table: TableView; tables: TableView[] }>()
const campaign = useCampaign()
const zones = computed(() => campaign.zones.filter(({ tableId }) => tableId === table.id))
const sides = computed(() => totalWeight(table.rows.filter((row) => !row.absence)))
const dieName = computed(() => (sides.value > 0 ? translator.dice(`d${sides.value}`) : t('die')))
const [typedDie, drawn] = [ref<string>(), ref<Drawn>()]
const isUsedUp = computed(() => table.rows.every(({ chance }) => chance === 0))
const unused = computed(() =>
  tables
    .flatMap(({ rows }) => rows)
    .filter(({ id, used }) => !used && drawn.value?.onceRowIds.includes(id)),
)
const totalsOf = (spans: Span[]) => ({ totals: spans.map(spanText).join(', ') })

async function edit(changes: Changes<'table.edit'>): Promise<void> {
  if (await act('table.edit', { id: table.id, changes })) typedDie.value = undefined
}
const storeDie = () => typedDie.value !== undefined && edit({ die: typedDie.value })

async function roll(): Promise<void> {
  drawn.value = (await act('table.roll', { id: table.id }))?.value
}

async function useUp(): Promise<void> {
  for (const { id } of unused.value) await act('table.editRow', { id, changes: { used: true } })
}
</script>

<template>
  <div class="page">
    <header class="row">
      <div class="grow">
        <TextField
          class="title"
          bare
          required
          :label="t('tableName')"
          :model-value="table.name"
          @update:model-value="edit({ name: $event })"
        />
        <p class="quiet">
          {{
            zones.length > 0
              ? t('usedBy', { zones: translator.list(zones.map(({ name }) => name)) })
              : t('unused')
          }}
        </p>
      </div>
      <DeleteButton :name="table.name" @click="actUndoably('table.remove', { id: table.id })" />
    </header>

    <div class="row">
      <SegmentedChoice
        class="nowrap"
        :label="t('mode')"
        :options="[
          { value: false, label: t('byWeight') },
          { value: true, label: t('byRange') },
        ]"
        :model-value="table.die !== null"
        @update:model-value="edit({ die: $event ? `d${totalWeight(table.rows) || 20}` : null })"
      />
      <DraftForm v-if="table.die !== null" @submit="storeDie" @focusout="storeDie">
        <TextField
          class="narrow"
          bare
          :label="t('die')"
          :model-value="typedDie ?? translator.dice(table.die)"
          @update:model-value="typedDie = $event"
        />
      </DraftForm>
      <button class="button" @click="roll">{{ t('roll') }}</button>
      <output class="grow">{{ drawn?.text }}</output>
      <button v-if="unused.length > 0" class="button" @click="useUp">{{ t('useUp') }}</button>
    </div>

    <WarningLine v-if="table.rows.length === 0">{{ t('noRows') }}</WarningLine>
    <template v-else>
      <WarningLine v-if="isUsedUp">{{ t('usedUp') }}</WarningLine>
      <WarningLine v-if="table.gaps.length > 0">{{ t('gaps', totalsOf(table.gaps)) }}</WarningLine>
      <WarningLine v-if="table.overlaps.length > 0">{{
        t('overlaps', totalsOf(table.overlaps))
      }}</WarningLine>
      <table>
        <thead>
          <tr>
            <th>{{ table.die === null ? dieName : t('from') }}</th>
            <th>{{ t(table.die === null ? 'weight' : 'to') }}</th>
            <th>{{ t('chance') }}</th>
            <th>{{ common('kind') }}</th>
            <th class="what">{{ t('what') }}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          <TableLine v-for="row in table.rows" :key="row.id" :row :table :tables>
            <template #foes="line"><slot name="foes" v-bind="line" /></template>
          </TableLine>
        </tbody>
      </table>
    </template>
    <div class="stack tight">
      <QuickAdd
        :label="t('newRow')"
        :add="(text) => act('table.addRow', { tableId: table.id, text })"
      />
      <p class="quiet fine">{{ t('diceHint') }} {{ t('rerollHint') }}</p>
    </div>
  </div>
</template>

<style scoped>
.what {
  width: 55%;
}
</style>
