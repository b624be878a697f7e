<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { ENCOUNTER_KINDS } from '@api/world/event'
import { MAX_TABLE_TOTALS, type TableView } from '@api/world/table'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import HintTip from '@renderer/ui/HintTip.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { terrainName } from '@wording/base/names'
import RowConditions from './RowConditions.vue'
import { spanText, withEnd } from './spans'
import { t } from './texts'

const { row, tables } = defineProps<{
  row: TableView['rows'][number]
  table: TableView
  tables: TableView[]
}>()
const campaign = useCampaign()
const edit = (changes: Changes<'table.editRow'>) => act('table.editRow', { id: row.id, changes })

const tags = computed(() => {
  const { terrainIds, hours, minRating, maxRating, once, used, nestedId } = row
  const nested = tables.find(({ id }) => id === nestedId)
  return [
    ...campaign.terrains
      .filter(({ id }) => terrainIds.includes(id))
      .map((each) => terrainName(translator, each)),
    hours && `${hours.from}:00–${hours.to}:00`,
    (minRating ?? maxRating) &&
      word('rating', { n: `${minRating ?? 1}${maxRating ? `–${maxRating}` : '+'}` }),
    once && t(used ? 'used' : 'once'),
    row.foes.length > 0 && t('withFoes'),
    nested && `→ ${nested.name}`,
  ].filter((tag) => typeof tag === 'string')
})
</script>

<template>
  <tr>
    <template v-if="table.die === null">
      <td class="nowrap">{{ row.range ? spanText(row.range) : '—' }}</td>
      <td>
        <NumberField
          class="short"
          bare
          :label="t('weight')"
          :min="1"
          :max="MAX_TABLE_TOTALS"
          :model-value="row.weight"
          @update:model-value="edit({ weight: $event })"
        />
      </td>
    </template>
    <td v-for="end in ['from', 'to'] as const" v-else :key="end">
      <NumberField
        class="short"
        bare
        :label="t(end)"
        :min="-1_000_000"
        :max="1_000_000"
        :model-value="row.range?.[end] ?? 0"
        @update:model-value="edit({ range: withEnd(row.range ?? { from: 0, to: 0 }, end, $event) })"
      />
    </td>
    <td class="nowrap">
      {{ translator.percent(row.chance) }}
      <HintTip
        v-if="row.withRerolls > row.chance + 1e-9"
        class="quiet fine"
        :text="t('withRerolls')"
      >
        → {{ translator.percent(row.withRerolls) }}
      </HintTip>
    </td>
    <td>
      <SelectField
        bare
        :label="common('kind')"
        :options="optionsOf(ENCOUNTER_KINDS, (each) => word(`encounter.${each}`))"
        :model-value="row.kind"
        @update:model-value="edit({ kind: $event })"
      />
    </td>
    <td>
      <div class="stack tight">
        <TextField
          bare
          :label="t('what')"
          :model-value="row.text"
          @update:model-value="edit({ text: $event })"
        />
        <p v-if="row.absence && row.absence !== 'used'" class="warn fine">
          {{ t(row.absence) }}
          <button
            v-if="row.absence === 'terrainGone'"
            class="link"
            @click="edit({ terrainIds: [] })"
          >
            {{ t('anyTerrain') }}
          </button>
        </p>
        <p v-if="tags.length > 0" class="row tight wrap">
          <span v-for="tag in tags" :key="tag" class="chip">{{ tag }}</span>
        </p>
      </div>
    </td>
    <td class="nowrap">
      <PopoverButton square :icon="SlidersHorizontal" :label="t('conditions')">
        <RowConditions :row :others="tables.filter((each) => each !== table)" @change="edit">
          <template #foes><slot name="foes" :row :edit /></template>
        </RowConditions>
      </PopoverButton>
      <DeleteButton :name="row.text" @click="actUndoably('table.removeRow', { id: row.id })" />
    </td>
  </tr>
</template>
