<script setup lang="ts">
import type { Quest } from '@api/play/quest'
import { promisesAny } from '@api/play/reward'
import { useCampaign } from '@renderer/base/campaign/store'
import RewardLine from '@renderer/play/reward/RewardLine.vue'
import { questChip } from './chips'
import RecordLink from './RecordLink.vue'
import { t } from './texts'
import ToneChip from './ToneChip.vue'

defineProps<{ quest: Quest }>()
const campaign = useCampaign()
</script>

<template>
  <div class="card stack tight" role="group" :aria-label="quest.name">
    <div class="row top">
      <b class="grow"><RecordLink :id="quest.id" /></b>
      <ToneChip :chip="questChip(quest, campaign.now)" />
    </div>
    <p v-if="quest.goal" class="fine">{{ quest.goal }}</p>
    <p v-if="quest.giverId" class="quiet fine">
      {{ t('giver') }}: <RecordLink :id="quest.giverId" />
    </p>
    <p v-if="quest.reward && promisesAny(quest.reward)" class="quiet fine">
      {{ t(quest.paid ? 'paid' : 'reward') }}: <RewardLine :reward="quest.reward" />
    </p>
    <slot />
  </div>
</template>
