<script setup lang="ts">
import { Dices, SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { ENCOUNTER_KINDS } from '@api/world/event'
import { MAX_TABLE_TOTALS, type TableHead, type TableView } from '@api/world/table'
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
import { terrainName } from '@wording/base/names'
import RowConditions from './RowConditions.vue'
import RowExamples from './RowExamples.vue'
import RowWords from './RowWords.vue'
import { spanText, withEnd } from './spans'
import { t } from './texts'

const { row, tables } = defineProps<{
  row: TableView['rows'][number]
  table: TableHead
  tables: TableHead[]
  bringsEvents: boolean
}>()
const campaign = useCampaign()
const edit = (changes: Changes<'table.editRow'>) => act('table.editRow', { id: row.id, changes })

const varies = computed(() => row.nestedId !== null || /[[{]|[dк]\d/i.test(row.text))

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
    row.makes && t(`makes.${row.makes}`),
    row.rating && t('ownRating', { rating: word('rating', { n: row.rating }) }),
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
        :class="Math.abs(row.range?.[end] ?? 0) > 999 ? 'narrow' : 'short'"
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
    <td v-if="bringsEvents">
      <SelectField
        class="kind"
        bare
        :label="common('kind')"
        :options="optionsOf(ENCOUNTER_KINDS, (each) => word(`encounter.${each}`))"
        :model-value="row.kind"
        @update:model-value="edit({ kind: $event })"
      />
    </td>
    <td>
      <div class="stack tight">
        <RowWords :row :table :tables @change="edit" />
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
    <td class="nowrap end">
      <PopoverButton v-if="varies" square :icon="Dices" :label="t('examples')">
        <RowExamples :table-id="table.id" :row-id="row.id" />
      </PopoverButton>
      <PopoverButton square :icon="SlidersHorizontal" :label="t('conditions')">
        <RowConditions
          :row
          :table
          :others="tables.filter(({ id }) => id !== table.id)"
          @change="edit"
        >
          <template #foes><slot name="foes" :row :edit /></template>
        </RowConditions>
      </PopoverButton>
      <DeleteButton :name="row.text" @click="actUndoably('table.removeRow', { id: row.id })" />
    </td>
  </tr>
</template>

<style scoped>
.kind :deep(.input) {
  width: auto;
}
</style>
