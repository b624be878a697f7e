<script setup lang="ts">
import { ENCOUNTER_KINDS } from '@api/encounter'
import type { Changes } from '@api/index'
import type { TableView } from '@api/table'
import { totalWeight } from '@rules/travel/events'
import { computed } from 'vue'
import { act, actUndoably } from '../../calls/act'
import { voice, word } from '../../i18n'
import { common } from '../../i18n/common'
import DeleteButton from '../../ui/DeleteButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import QuickAdd from '../../ui/QuickAdd.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import WarningLine from '../../ui/WarningLine.vue'
import { useCampaign } from '../campaign/store'
import { t } from './texts'

const { table } = defineProps<{ table: TableView }>()
const campaign = useCampaign()
const sides = computed(() => totalWeight(table.rows))
const zones = computed(() => campaign.zones.filter(({ tableId }) => tableId === table.id))

function facesOf(index: number): string {
  const [before, upTo] = [
    totalWeight(table.rows.slice(0, index)),
    totalWeight(table.rows.slice(0, index + 1)),
  ]
  return before + 1 === upTo ? String(upTo) : `${before + 1}–${upTo}`
}

const edit = (id: string, changes: Changes<'table.editRow'>) =>
  act('table.editRow', { id, changes })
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
          @update:model-value="act('table.edit', { id: table.id, changes: { name: $event } })"
        />
        <p class="quiet">
          {{
            zones.length > 0
              ? t('usedBy', { zones: voice.list(zones.map(({ name }) => name)) })
              : t('unused')
          }}
        </p>
      </div>
      <DeleteButton :name="table.name" @click="actUndoably('table.remove', { id: table.id })" />
    </header>

    <WarningLine v-if="table.rows.length === 0">{{ t('noRows') }}</WarningLine>
    <table v-else>
      <thead>
        <tr>
          <th>{{ voice.dice(`d${sides}`) }}</th>
          <th>{{ t('chance') }}</th>
          <th>{{ t('weight') }}</th>
          <th>{{ common('kind') }}</th>
          <th class="what">{{ t('what') }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ id, weight, kind, text }, index) in table.rows" :key="id">
          <td class="nowrap">{{ facesOf(index) }}</td>
          <td class="nowrap">{{ voice.percent(weight / sides) }}</td>
          <td>
            <NumberField
              class="narrow"
              bare
              :label="t('weight')"
              :min="1"
              :max="1000"
              :model-value="weight"
              @update:model-value="edit(id, { weight: $event })"
            />
          </td>
          <td>
            <SelectField
              bare
              :label="common('kind')"
              :options="optionsOf(ENCOUNTER_KINDS, (each) => word(`encounter.${each}`))"
              :model-value="kind"
              @update:model-value="edit(id, { kind: $event })"
            />
          </td>
          <td>
            <TextField
              bare
              required
              :label="t('what')"
              :model-value="text"
              @update:model-value="edit(id, { text: $event })"
            />
          </td>
          <td><DeleteButton :name="text" @click="actUndoably('table.removeRow', { id })" /></td>
        </tr>
      </tbody>
    </table>
    <QuickAdd
      :label="t('newRow')"
      :add="(text) => act('table.addRow', { tableId: table.id, text })"
    />
  </div>
</template>

<style scoped>
.what {
  width: 60%;
}
</style>
