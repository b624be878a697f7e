<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { TableHead, TableRow } from '@api/world/table'
import { useCampaign } from '@renderer/base/campaign/store'
import { word, translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone, toggled } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { madeIn, THING_KINDS } from '@rules/tables/table'
import { terrainName } from '@wording/base/names'
import { t } from './texts'

const NIGHT = { from: 20, to: 6 }
const RATING_LIMITS = { minRating: 'ratingAtLeast', maxRating: 'ratingAtMost' } as const

const { row } = defineProps<{ row: TableRow; table: TableHead; others: TableHead[] }>()
const emit = defineEmits<{ change: [changes: Changes<'table.editRow'>] }>()
const campaign = useCampaign()
/** Without any that has been deleted. */
const terrainIds = computed(() =>
  row.terrainIds.filter((id) => campaign.terrains.some((terrain) => terrain.id === id)),
)
</script>

<template>
  <div class="stack">
    <div class="fields">
      <SelectField
        :label="t('rowMakes')"
        :options="[
          { value: null, label: t(madeIn(table) ? 'asTable' : 'nothing') },
          ...optionsOf(THING_KINDS, (each) => t(`makes.${each}`)),
        ]"
        :model-value="row.makes"
        @update:model-value="emit('change', { makes: $event })"
      />
      <NumberField
        blank="—"
        :label="t('ownRating', { rating: word('ratingColumn') })"
        :min="1"
        :max="LIMITS.level"
        :model-value="row.rating"
        @update:model-value="emit('change', { rating: $event })"
      />
    </div>
    <slot v-if="row.kind === 'fight' || (row.makes ?? table.makes) === 'foe'" name="foes" />
    <SelectField
      :label="t('nested')"
      :options="orNone(optionsByName(others))"
      :model-value="row.nestedId"
      @update:model-value="emit('change', { nestedId: $event })"
    />
    <div class="fields">
      <CheckField
        v-for="flag in row.once ? (['once', 'used'] as const) : (['once'] as const)"
        :key="flag"
        :label="t(flag)"
        :model-value="row[flag]"
        @update:model-value="emit('change', { [flag]: $event })"
      />
    </div>
    <div class="fields">
      <NumberField
        v-for="(term, limit) in RATING_LIMITS"
        :key="limit"
        blank="—"
        :label="word(term)"
        :min="1"
        :max="LIMITS.level"
        :model-value="row[limit]"
        @update:model-value="emit('change', { [limit]: $event })"
      />
    </div>
    <CheckField
      :label="t('timed')"
      :model-value="row.hours !== null"
      @update:model-value="emit('change', { hours: $event ? NIGHT : null })"
    />
    <div v-if="row.hours" class="fields">
      <NumberField
        v-for="end in ['from', 'to'] as const"
        :key="end"
        :label="t(`${end}Hour`)"
        :max="24"
        :model-value="row.hours[end]"
        @update:model-value="emit('change', { hours: { ...row.hours, [end]: $event } })"
      />
    </div>
    <h3>{{ t('terrains') }}</h3>
    <div class="row tight wrap">
      <button
        v-for="terrain in campaign.terrains"
        :key="terrain.id"
        class="button small"
        :aria-pressed="row.terrainIds.includes(terrain.id)"
        @click="emit('change', { terrainIds: toggled(terrainIds, terrain.id) })"
      >
        {{ terrainName(translator, terrain) }}
      </button>
    </div>
  </div>
</template>
