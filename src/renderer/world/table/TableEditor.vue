<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import type { TableSummary } from '@api/world/table'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { Drawn } from '@rules/tables/draw'
import { madeIn, PURPOSES, THING_KINDS } from '@rules/tables/table'
import type { Span } from '@rules/travel/tables'
import DrawnView from './DrawnView.vue'
import { mayBringEvents } from './groups'
import { usePaging } from './paging'
import RollControls from './RollControls.vue'
import { spanText } from './spans'
import TableColumns from './TableColumns.vue'
import TableRows from './TableRows.vue'
import { t } from './texts'

const MOST_SPANS = 12

const { table: head, tables } = defineProps<{ table: TableSummary; tables: TableSummary[] }>()
const { id } = head
const campaign = useCampaign()
const paging = usePaging(id, () => head.size)
const { data: table } = useQuery('table.page', () =>
  tables.some((each) => each.id === id) ? { id, ...paging.wanted } : undefined,
)
const [typedDie, modifier, drawn] = [ref<string>(), ref(0), shallowRef<Drawn>()]

const zones = computed(() => campaign.zones.filter(({ tableId }) => tableId === id))
const above = computed(() => tables.filter((each) => head.aboveIds.includes(each.id)))
const isIdle = computed(() => !head.purpose && !head.makes && above.value.length === 0)
const bringsEvents = computed(() => zones.value.length > 0 || mayBringEvents(head, tables))
/** A table of places or of people always makes something. */
const makesOptions = computed(() => {
  const kinds = optionsOf(THING_KINDS, (each) => t(`makes.${each}`))
  return madeIn({ purpose: head.purpose, makes: null }) ? kinds : orNone(kinds)
})
const totalsOf = (spans: Span[]) => ({
  totals: spans.slice(0, MOST_SPANS).map(spanText).join(', ') + (spans[MOST_SPANS] ? '…' : ''),
})

async function edit(changes: Changes<'table.edit'>): Promise<void> {
  if (await act('table.edit', { id, changes })) typedDie.value = undefined
}
const storeDie = () => typedDie.value !== undefined && edit({ die: typedDie.value })

async function roll(): Promise<void> {
  drawn.value = (await act('table.roll', { id, modifier: modifier.value }))?.value
}
</script>

<template>
  <div class="page">
    <template v-if="table">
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
          <p v-if="zones.length > 0" class="quiet">
            {{ t('usedBy', { zones: translator.list(zones.map(({ name }) => name)) }) }}
          </p>
          <p v-else-if="isIdle || table.purpose === 'encounters'" class="quiet">
            {{ t('unused') }}
          </p>
          <p v-if="above.length > 0" class="quiet row tight wrap">
            {{ t('rolledFrom') }}
            <RouterLink
              v-for="each in above"
              :key="each.id"
              class="chip"
              :to="linkTo('prep', each.id)"
            >
              {{ each.name }}
            </RouterLink>
          </p>
        </div>
        <DeleteButton :name="table.name" @click="actUndoably('table.remove', { id })" />
      </header>

      <div class="stack">
        <div class="row wrap bottom">
          <SelectField
            :label="t('purpose')"
            :options="orNone(optionsOf(PURPOSES, (each) => t(`purpose.${each}`)))"
            :model-value="table.purpose"
            @update:model-value="edit({ purpose: $event })"
          />
          <SelectField
            :label="t('tableMakes')"
            :options="makesOptions"
            :model-value="madeIn(table)"
            @update:model-value="edit({ makes: $event })"
          />
          <slot name="schedule" />
          <TableColumns :table="head" />
        </div>
        <div class="row wrap">
          <SegmentedChoice
            class="nowrap"
            :label="t('mode')"
            :options="[
              { value: false, label: t('byWeight') },
              { value: true, label: t('byRange') },
            ]"
            :model-value="table.die !== null"
            @update:model-value="edit({ die: $event ? `d${table.weight || 20}` : null })"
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
          <RollControls v-model="modifier" :label="t('roll')" @roll="roll" />
        </div>
        <DrawnView v-if="drawn" class="card" :drawn />
      </div>

      <WarningLine v-if="table.size === 0">
        {{ t(zones.length > 0 ? 'noRows' : 'empty') }}
      </WarningLine>
      <template v-else>
        <WarningLine v-if="!table.canBeRolled">
          {{ t(zones.length > 0 ? 'usedUp' : 'nothingLeft') }}
        </WarningLine>
        <WarningLine v-if="table.gaps.length > 0">{{
          t('gaps', totalsOf(table.gaps))
        }}</WarningLine>
        <WarningLine v-if="table.overlaps.length > 0">
          {{ t('overlaps', totalsOf(table.overlaps)) }}
        </WarningLine>
      </template>
      <TableRows :table :tables :paging :brings-events>
        <template #foes="line"><slot name="foes" v-bind="line" /></template>
      </TableRows>
    </template>
  </div>
</template>
