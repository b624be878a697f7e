<script setup lang="ts">
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { SheetWarning } from '@rules/gekokujo/sheet-warnings'
import { t } from './texts'

defineProps<{ warnings: SheetWarning[] }>()

const textOf = (warning: SheetWarning) =>
  t(`warning.${warning.kind}`, {
    ...warning,
    ...('slot' in warning && { slot: t(`slot.${warning.slot}`) }),
  })
</script>

<template>
  <div v-if="warnings.length > 0" class="stack tight">
    <WarningLine v-for="(warning, index) in warnings" :key="index">
      {{ textOf(warning) }}
      <RuleLink v-if="warning.kind === 'noCasts'" rule="castDivisor" />
    </WarningLine>
  </div>
</template>
