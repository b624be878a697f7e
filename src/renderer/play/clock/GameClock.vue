<script setup lang="ts">
import { Moon, Sun } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { HOUR, timeOfDay } from '@rules/calendar/time'
import { usePassingTime } from './passing'
import SetClockForm from './SetClockForm.vue'
import { t } from './texts'

const USUAL_HOURS = [1, 4, 8, 24]

const [campaign, pass] = [useCampaign(), usePassingTime()]
const hours = ref(2)
const isDay = computed(() => Math.abs(timeOfDay(campaign.now).hour - 12.5) < 7)
const wait = (time: number) => pass('clock.advance', { minutes: Math.round(time * HOUR) })
</script>

<template>
  <PopoverButton class="button" :label="t('clock')">
    <template #button>
      <component :is="isDay ? Sun : Moon" :size="16" />
      <b>{{ campaign.dates.date(campaign.now) }} · {{ campaign.dates.clock(campaign.now) }}</b>
    </template>
    <p v-if="!campaign.calendar.countsDays">{{ campaign.dates.aside(campaign.now) }}</p>
    <h3>{{ t('pass') }}</h3>
    <div class="row">
      <button v-for="usual in USUAL_HOURS" :key="usual" class="button grow" @click="wait(usual)">
        +{{ translator.duration(usual * HOUR) }}
      </button>
    </div>
    <DraftForm class="row bottom" @submit="wait(hours)">
      <NumberField
        v-model="hours"
        class="grow"
        :label="t('hours')"
        :min="0.25"
        :step="0.25"
        :max="8784"
      />
      <button class="button">{{ t('go') }}</button>
    </DraftForm>
    <button class="button primary" @click="pass('clock.wait', {})">{{ t('wait') }}</button>
    <p class="quiet fine">{{ t('hint') }}</p>
    <details>
      <summary>{{ t('set') }}</summary>
      <SetClockForm />
    </details>
  </PopoverButton>
</template>
