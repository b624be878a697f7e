<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import { actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { usePassingTime } from '@renderer/play/clock/passing'
import { t } from './texts'

const [campaign, pass] = [useCampaign(), usePassingTime()]
const { data: tasks } = useQuery('workshop.tasks', {})
</script>

<template>
  <section v-if="tasks?.length" class="card stack tight" :aria-label="t('tasks')">
    <h3>{{ t('tasks') }}</h3>
    <p v-for="{ id, hero, subject, endsAt } in tasks" :key="id" class="row">
      <span class="grow">
        <b>{{ hero }}</b>: {{ subject }},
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
