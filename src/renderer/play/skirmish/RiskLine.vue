<script setup lang="ts">
import type { Risk } from '@api/play/skirmish'
import HintTip from '@renderer/ui/HintTip.vue'
import { describeRisk } from './risks'
import { t } from './texts'

defineProps<{ risk: Risk }>()
</script>

<template>
  <p v-if="risk.events > 0 || risk.forces.length > 0" class="fine">
    <HintTip :text="t('riskWorking')">{{ t('riskName') }}</HintTip>. {{ describeRisk(risk) }}
  </p>
</template>
