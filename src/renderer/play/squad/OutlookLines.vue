<script setup lang="ts">
import type { Outlook } from '@api/play/squad'
import { useCampaign } from '@renderer/base/campaign/store'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from './texts'

defineProps<{ outlook: Outlook }>()
const { dates } = useCampaign()
</script>

<template>
  <p v-if="outlook.ends !== null" class="quiet fine">
    {{ t('ends', { time: dates.moment(outlook.ends) }) }}
  </p>
  <WarningLine v-if="outlook.hungryAt !== null" class="fine">
    {{ t('hungry', { time: dates.moment(outlook.hungryAt) }) }}
  </WarningLine>
</template>
