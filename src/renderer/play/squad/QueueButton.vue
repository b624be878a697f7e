<script setup lang="ts">
import { computed } from 'vue'
import type { Input } from '@api/base/endpoints'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import FailureLine from '@renderer/ui/FailureLine.vue'
import OutlookLines from './OutlookLines.vue'
import { t } from './texts'

const { order } = defineProps<{ order: Input<'squad.queue'> }>()
const emit = defineEmits<{ done: [] }>()
const { dates } = useCampaign()
const { data: outlook, error } = useQuery('squad.outlook', () => order)
const begins = computed(() => outlook.value?.begins.at(-1) ?? null)

async function add(): Promise<void> {
  if (await act('squad.queue', order)) emit('done')
}
</script>

<template>
  <div class="stack tight">
    <div class="row">
      <button class="button" :disabled="!outlook" @click="add">{{ t('add') }}</button>
      <span v-if="begins !== null" class="quiet fine">
        {{ t('wouldBegin', { time: dates.moment(begins) }) }}
      </span>
    </div>
    <OutlookLines v-if="outlook" :outlook />
    <FailureLine :failure="error" />
  </div>
</template>
