<script setup lang="ts">
import { WEATHER_LIMITS } from '@api/play/weather'
import { translator, word } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { SEASONS } from '@rules/calendar/seasons'
import { chanceOf, SKIES, type WeatherRow } from '@rules/crusade/weather'
import { EVENT_DIE } from '@rules/travel/events'
import { weatherName } from '@wording/play/almanac'
import SkyIcon from './SkyIcon.vue'
import { t } from './texts'

const PERCENT_A_FACE = 100 / EVENT_DIE

const { rows } = defineProps<{ rows: WeatherRow[] }>()
const emit = defineEmits<{ change: [rows: WeatherRow[]] }>()
const edit = (row: WeatherRow, changes: Partial<WeatherRow>) =>
  emit('change', rows.with(rows.indexOf(row), { ...row, ...changes }))
const labelOf = (row: WeatherRow, what: string) => `${weatherName(translator, row)}: ${what}`
</script>

<template>
  <div class="rows">
    <span />
    <span
      v-for="head in ['weather', 'sign', 'slows', 'events'] as const"
      :key="head"
      class="quiet fine"
    >
      {{ t(head) }}
    </span>
    <span v-for="season in SEASONS" :key="season" class="quiet fine">
      {{ word(`season.${season}`) }}
    </span>
    <span />
    <template v-for="(row, index) in rows" :key="index">
      <SkyIcon :sky="row.sky" />
      <TextField
        bare
        required
        :label="`${t('weather')} ${index + 1}`"
        :model-value="weatherName(translator, row)"
        @update:model-value="edit(row, { name: $event })"
      />
      <SelectField
        bare
        :label="labelOf(row, t('sign'))"
        :options="optionsOf(SKIES, (sky) => word(`sky.${sky}`))"
        :model-value="row.sky"
        @update:model-value="edit(row, { sky: $event })"
      />
      <NumberField
        bare
        :label="labelOf(row, t('slows'))"
        :min="WEATHER_LIMITS.leastSlows"
        :max="WEATHER_LIMITS.mostSlows"
        :step="0.05"
        :model-value="row.slows"
        @update:model-value="edit(row, { slows: $event })"
      />
      <NumberField
        bare
        :label="labelOf(row, t('events'))"
        :min="-100"
        :max="100"
        :step="PERCENT_A_FACE"
        :model-value="row.events * PERCENT_A_FACE"
        @update:model-value="edit(row, { events: Math.round($event / PERCENT_A_FACE) })"
      />
      <div v-for="season in SEASONS" :key="season" class="row tight">
        <NumberField
          class="short"
          bare
          :label="labelOf(row, word(`season.${season}`))"
          :max="WEATHER_LIMITS.weight"
          :model-value="row.weights[season]"
          @update:model-value="edit(row, { weights: { ...row.weights, [season]: $event } })"
        />
        <span class="quiet fine nowrap">{{ translator.percent(chanceOf(rows, row, season)) }}</span>
      </div>
      <DeleteButton
        :name="weatherName(translator, row)"
        @click="emit('change', rows.toSpliced(index, 1))"
      />
    </template>
  </div>
</template>

<style scoped>
.rows {
  display: grid;
  grid-template-columns: auto minmax(110px, 1fr) auto 64px 72px repeat(4, auto) auto;
  gap: 4px 8px;
  align-items: center;
  padding: 2px;
  overflow-x: auto;
}
</style>
