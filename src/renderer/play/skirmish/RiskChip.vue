<script setup lang="ts">
import { computed } from 'vue'
import { translator } from '@renderer/i18n'
import HintTip from '@renderer/ui/HintTip.vue'
import { describeRisk, useRisks } from './risks'
import { t } from './texts'

const { groupId } = defineProps<{ groupId: string }>()
const risks = useRisks()
const risk = computed(() => risks.value?.[groupId])
const toneOf = (defeat: number) => (defeat >= 0.5 ? 'bad' : defeat >= 0.2 ? 'warn' : 'good')
</script>

<template>
  <span v-if="risk" class="chip" :class="toneOf(risk.defeat)">
    <HintTip :text="`${describeRisk(risk)} ${t('riskWorking')}`">
      {{ risk.defeat > 0 ? t('defeat', { chance: translator.percent(risk.defeat) }) : t('safe') }}
    </HintTip>
  </span>
</template>
