<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { actUndoably } from '@renderer/calls/act'
import { usePassingTime } from '@renderer/play/clock/passing'
import { useHeroes } from '../sheet/store'
import { t } from './texts'

const [campaign, pass] = [useCampaign(), usePassingTime()]
const heroes = useHeroes()
const tasks = computed(() =>
  heroes.active.flatMap(({ name, task }) => (task ? { name, ...task } : [])),
)
</script>

<template>
  <section v-if="tasks.length > 0" class="card stack tight" :aria-label="t('tasks')">
    <h3>{{ t('tasks') }}</h3>
    <p v-for="{ id, name, subject, endsAt } in tasks" :key="id" class="row">
      <span class="grow">
        <b>{{ name }}</b>: {{ subject }},
        <span class="quiet">{{ t('until', { time: campaign.dates.moment(endsAt) }) }}</span>
      </span>
      <button
        class="button small"
        @click="pass('clock.advance', { minutes: endsAt - campaign.now })"
      >
        {{ t('wait') }}
      </button>
      <button class="button small plain" @click="actUndoably('workshop.dropTask', { id })">
        {{ t('drop') }}
      </button>
    </p>
  </section>
</template>
