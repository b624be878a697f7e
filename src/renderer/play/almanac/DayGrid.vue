<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Climate } from '@api/play/weather'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { dateOf } from '@rules/calendar/calendar'
import { dawnOf } from '@rules/calendar/rhythm'
import { weatherEffects, weatherName } from '@wording/play/almanac'
import DayMarks from './DayMarks.vue'
import { climateName, useToday } from './days'
import DayWeather from './DayWeather.vue'
import SkyIcon from './SkyIcon.vue'
import { t } from './texts'

const [COLUMNS, WEEKS] = [7, 4]

const { climates } = defineProps<{ climates: Climate[] }>()
const [campaign, { today }] = [useCampaign(), useToday()]
const [page, chosenId] = [ref(0), ref<string>()]

/** A week of another length is laid out by sevens, with no names above it. */
const hasWeeks = computed(
  () => !campaign.calendar.countsDays && campaign.calendar.weekdays.length === COLUMNS,
)
const first = computed(() => {
  const { weekday } = dateOf(campaign.calendar, dawnOf(today.value))
  const intoWeek = hasWeeks.value ? weekday - 1 : today.value % COLUMNS
  return today.value - intoWeek + page.value * COLUMNS * WEEKS
})
const blanks = computed(() => Math.max(0, -first.value))
const { data: almanac } = useQuery('almanac.days', () => ({
  from: first.value + blanks.value,
  count: Math.max(1, COLUMNS * WEEKS - blanks.value),
  climateId: climates.find(({ id }) => id === chosenId.value)?.id,
}))
const climate = computed(() => climates.find(({ id }) => id === almanac.value?.climateId))
const seasons = computed(() =>
  [...new Set(almanac.value?.days.map(({ season }) => word(`season.${season}`)))].join(' → '),
)
</script>

<template>
  <section class="stack tight" :aria-label="t('days')">
    <div class="row wrap">
      <IconButton
        :icon="ChevronLeft"
        :label="t('earlier')"
        :disabled="first <= 0"
        @click="page--"
      />
      <IconButton :icon="ChevronRight" :label="t('later')" @click="page++" />
      <h2 class="grow">{{ seasons }}</h2>
      <template v-if="campaign.rules.weather && climate">
        <SelectField
          v-if="climates.length > 1"
          bare
          :label="t('climate')"
          :options="climates.map((each) => ({ value: each.id, label: climateName(each) }))"
          :model-value="climate.id"
          @update:model-value="chosenId = $event"
        />
        <button class="button" @click="act('weather.reroll', { climateId: climate.id })">
          {{ t('reroll') }}
        </button>
      </template>
    </div>
    <div class="grid fine">
      <template v-if="hasWeeks">
        <span v-for="weekday in COLUMNS" :key="weekday" class="quiet">
          {{ campaign.dates.weekdayName(weekday) }}
        </span>
      </template>
      <span v-for="blank in blanks" :key="`blank ${blank}`" />
      <div
        v-for="day in almanac?.days"
        :key="day.day"
        class="day"
        :class="{ quiet: day.day < today }"
        :aria-current="day.day === today ? 'date' : undefined"
      >
        <p class="row tight">
          <b class="grow">{{ campaign.dates.day(dawnOf(day.day)) }}</b>
          <SkyIcon v-if="day.weather" :sky="day.weather.sky" />
        </p>
        <DayWeather v-if="climate && campaign.rules.weather && day.day >= today" :day :climate />
        <p v-else-if="day.weather">{{ weatherName(translator, day.weather) }}</p>
        <p v-if="day.weather" class="warn">{{ weatherEffects(translator, day.weather) }}</p>
        <p v-if="day.isChosen" class="quiet">{{ t('chosen') }}</p>
        <DayMarks :day />
      </div>
    </div>
  </section>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 4px;
  container-type: inline-size;
}

.day {
  display: flex;
  flex-direction: column;
  gap: 2px;
  min-height: 64px;
  padding: 5px 6px;
  border: 1px solid var(--line);
  border-radius: 6px;
  overflow-wrap: anywhere;

  &[aria-current] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  :deep(select) {
    min-height: 24px;
    height: 24px;
    padding-block: 0;
    padding-left: 4px;
    font-size: inherit;
  }

  @container (width < 760px) {
    padding-inline: 3px;
    font-size: 11.5px;

    > .row {
      gap: 0;
    }

    :deep(select) {
      padding-inline: 3px 0;
      appearance: none;
    }
  }
}
</style>
