<script setup lang="ts">
import { computed } from 'vue'
import { MAX_MOONS, MOON_PERIOD } from '@api/base/campaign'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { standIn } from '@renderer/calls/merge'
import { word } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import type { DayOfYear, Moon } from '@rules/calendar/calendar'
import { moonsOf, USUAL_MOON } from '@rules/calendar/moons'
import { SEASONS, startOf, type Season } from '@rules/calendar/seasons'
import DayOfYearFields from './DayOfYearFields.vue'
import { useToday } from './days'
import { t } from './texts'

const [campaign, { today, nextDay }] = [useCampaign(), useToday()]
const moons = computed(() => moonsOf(campaign.calendar))

const begin = (season: Season, start: DayOfYear) =>
  act('campaign.setCalendar', {
    changes: { seasons: { ...campaign.calendar.seasons, [season]: start } },
  })
const setMoons = (all: Moon[]) => act('campaign.setCalendar', { changes: { moons: all } })
const nextFull = (moon: number) => nextDay({ every: 'moon', moon, phase: 'full' })
const edit = (index: number, changes: Partial<Moon>) =>
  setMoons(moons.value.map((moon, i) => (i === index ? { ...moon, ...changes } : moon)))
</script>

<template>
  <div class="card columns">
    <div class="stack tight">
      <h3>{{ t('seasons') }}</h3>
      <div
        v-for="season in SEASONS"
        :key="season"
        class="row"
        role="group"
        :aria-label="word(`season.${season}`)"
      >
        <span class="season">{{ word(`season.${season}`) }}</span>
        <span v-if="campaign.calendar.countsDays" class="quiet">{{ t('day') }}</span>
        <DayOfYearFields
          bare
          :model-value="standIn(startOf(campaign.calendar, season))"
          @update:model-value="begin(season, $event)"
        />
      </div>
    </div>
    <div class="stack tight">
      <h3>{{ t('moons') }}</h3>
      <div v-for="(moon, index) in moons" :key="index" class="row bottom">
        <NameField
          :model-value="moon.name ?? t('moon')"
          @update:model-value="edit(index, { name: $event })"
        />
        <NumberField
          class="narrow"
          :label="t('period')"
          v-bind="MOON_PERIOD"
          :step="0.01"
          :model-value="moon.period"
          @update:model-value="edit(index, { period: $event, fullOn: nextFull(index) })"
        />
        <NumberField
          class="wait"
          :label="t('fullIn')"
          :max="MOON_PERIOD.max"
          :model-value="nextFull(index) - today"
          @update:model-value="edit(index, { fullOn: today + $event })"
        />
        <!-- Events name a moon by its place in the list, so only the last can go. -->
        <DeleteButton
          :name="moon.name ?? t('moon')"
          :disabled="index < moons.length - 1"
          @click="setMoons(moons.slice(0, -1))"
        />
      </div>
      <QuickAdd
        v-if="moons.length < MAX_MOONS"
        :label="t('newMoon')"
        :add="(name) => setMoons([...moons, { ...USUAL_MOON, name, fullOn: today }])"
      />
    </div>
  </div>
</template>

<style scoped>
.wait {
  flex: none;
  width: 112px;
}

.season {
  width: 64px;
}
</style>
