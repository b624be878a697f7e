<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { dateOf } from '@rules/calendar/calendar'
import { nextDawn } from '@rules/calendar/rhythm'
import ClimateCard from './ClimateCard.vue'
import DayGrid from './DayGrid.vue'
import OccasionCard from './OccasionCard.vue'
import SeasonsAndMoons from './SeasonsAndMoons.vue'
import { t } from './texts'

const campaign = useCampaign()
const { data: climates } = useQuery('climate.list', {})
const { data: occasions } = useQuery('occasion.list', {})
const newestId = ref('')

async function opened(adding: Promise<{ value: { id: string } } | undefined>) {
  const done = await adding
  newestId.value = done?.value.id ?? ''
  return done
}

function addOccasion(name: string) {
  const { month, day } = dateOf(campaign.calendar, nextDawn(campaign.now))
  return opened(act('occasion.create', { name, recurrence: { every: 'year', month, day } }))
}
</script>

<template>
  <div class="page">
    <header class="stack tight">
      <h1>{{ t('title') }}</h1>
      <p v-if="campaign.rules.weather" class="quiet">{{ t('daysHint') }}</p>
      <p v-else class="quiet">
        {{ t('weatherOff') }}
        <button class="link" @click="act('campaign.setRules', { changes: { weather: true } })">
          {{ t('turnOn') }}
        </button>
      </p>
    </header>
    <DayGrid v-if="climates" :climates />

    <section class="stack tight">
      <h2>{{ t('occasions') }}</h2>
      <p class="quiet">{{ t('occasionsHint') }}</p>
      <OccasionCard
        v-for="occasion in occasions"
        :key="occasion.id"
        :occasion
        :is-new="occasion.id === newestId"
      />
      <QuickAdd :label="t('newOccasion')" :add="addOccasion" />
    </section>

    <section v-if="campaign.rules.weather" class="stack tight">
      <h2>{{ t('climates') }}</h2>
      <p class="quiet">{{ t('climatesHint') }}</p>
      <ClimateCard
        v-for="climate in climates"
        :key="climate.id"
        :climate
        :is-new="climate.id === newestId"
      />
      <QuickAdd :label="t('newClimate')" :add="(name) => opened(act('climate.create', { name }))" />
    </section>

    <section class="stack tight">
      <h2>{{ t('sky') }}</h2>
      <SeasonsAndMoons />
      <p>
        <RouterLink class="link" :to="linkTo('rules')">{{ t('months') }}</RouterLink>
      </p>
    </section>
  </div>
</template>
