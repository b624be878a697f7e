<script setup lang="ts">
import { ref, watch } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { actUndoably } from '@renderer/calls/act'
import DraftForm from '@renderer/ui/DraftForm.vue'
import MomentField from './MomentField.vue'
import { t } from './texts'

const campaign = useCampaign()
const time = ref(campaign.now)
watch(
  () => campaign.now,
  (now) => (time.value = now),
)
</script>

<template>
  <DraftForm class="stack" @submit="actUndoably('clock.set', { time })">
    <p class="quiet fine">{{ t('setHint') }}</p>
    <MomentField v-model="time" :label="t('set')" />
    <button class="button" :disabled="time === campaign.now">
      {{ t('setTo', { moment: campaign.dates.moment(time) }) }}
    </button>
  </DraftForm>
</template>
