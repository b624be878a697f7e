<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { DAY } from '@rules/calendar/time'
import DeadlineCard from './DeadlineCard.vue'
import { t } from './texts'

const campaign = useCampaign()
const { data: deadlines } = useQuery('deadline.list', {})
const newestId = ref('')

async function add(name: string) {
  const done = await act('deadline.create', { name, at: campaign.now + DAY })
  newestId.value = done?.value.id ?? ''
  return done
}
</script>

<template>
  <p class="quiet">{{ t('hint') }}</p>
  <DeadlineCard
    v-for="deadline in deadlines"
    :key="deadline.id"
    :deadline
    :is-new="deadline.id === newestId"
  />
  <QuickAdd :label="t('newDeadline')" :add />
</template>
