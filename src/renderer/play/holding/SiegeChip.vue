<script setup lang="ts">
import type { SiegeView } from '@api/play/holding'
import { useCampaign } from '@renderer/base/campaign/store'
import { DAY } from '@rules/calendar/time'
import { t } from './texts'

defineProps<{ siege: SiegeView }>()
const campaign = useCampaign()
</script>

<template>
  <span class="chip bad">
    {{ t('siegeDay', { n: Math.max(0, Math.floor((campaign.now - siege.since) / DAY)) + 1 }) }}
  </span>
</template>
