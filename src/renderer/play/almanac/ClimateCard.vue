<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { USUAL_CLIMATE, WEATHER_LIMITS, type Climate } from '@api/play/weather'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import { toggled } from '@renderer/ui/options'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { climateName } from './days'
import { t } from './texts'
import WeatherRows from './WeatherRows.vue'

const { climate } = defineProps<{ climate: Climate; isNew: boolean }>()
const campaign = useCampaign()
const isUsual = computed(() => climate.id === USUAL_CLIMATE)
const edit = (changes: Changes<'climate.edit'>) => act('climate.edit', { id: climate.id, changes })
const remove = () => actUndoably('climate.remove', { id: climate.id })

const lands = computed(
  () =>
    [
      { title: t('maps'), field: 'mapIds', all: campaign.maps },
      { title: t('zones'), field: 'zoneIds', all: campaign.zones },
    ] as const,
)
const where = computed(() => {
  const names = lands.value.flatMap(({ field, all }) =>
    all.flatMap(({ id, name }) => (climate[field].includes(id) ? name : [])),
  )
  return isUsual.value ? t('everywhereElse') : translator.list(names) || t('nowhere')
})

function addRow(name: string) {
  const weights = { spring: 5, summer: 5, autumn: 5, winter: 5 }
  return edit({ rows: [...climate.rows, { name, sky: 'cloudy', weights }] })
}
</script>

<template>
  <section class="card" :aria-label="climateName(climate)">
    <details :open="isNew">
      <summary>
        <b>{{ climateName(climate) }}</b>
        <span class="quiet"> · {{ where }}</span>
      </summary>
      <div class="stack body">
        <div class="row bottom">
          <NameField
            :model-value="climateName(climate)"
            @update:model-value="edit({ name: $event })"
          />
          <button v-if="isUsual" class="button" @click="remove">{{ t('restore') }}</button>
          <DeleteButton v-else :name="climateName(climate)" @click="remove" />
        </div>
        <template v-for="{ title, field, all } in lands" :key="field">
          <div v-if="!isUsual && all.length > 0" class="row wrap" role="group" :aria-label="title">
            <span class="quiet">{{ title }}</span>
            <CheckField
              v-for="{ id, name } in all"
              :key="id"
              :label="name"
              :model-value="climate[field].includes(id)"
              @update:model-value="edit({ [field]: toggled(climate[field], id, $event) })"
            />
          </div>
        </template>
        <WeatherRows
          v-if="climate.rows.length > 0"
          :rows="climate.rows"
          @change="edit({ rows: $event })"
        />
        <QuickAdd
          v-if="climate.rows.length < WEATHER_LIMITS.rows"
          :label="t('newWeather')"
          :add="addRow"
        />
      </div>
    </details>
  </section>
</template>

<style scoped>
.body {
  margin-top: 10px;
}
</style>
