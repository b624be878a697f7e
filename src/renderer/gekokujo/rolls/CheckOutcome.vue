<script setup lang="ts">
import type { CheckResult } from '@api/gekokujo/rolls'
import { translator } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { isSuccess } from '@rules/gekokujo/check'
import { describeCheck } from '@wording/gekokujo/describe'

defineProps<{ result: CheckResult }>()
</script>

<template>
  <p :class="isSuccess(result.degree) ? 'good' : 'bad'" role="status">
    <b
      ><ExplainedNumber topic="rolls" :figure="result.total">{{
        describeCheck(translator, result)
      }}</ExplainedNumber></b
    >
  </p>
</template>

<style scoped>
p :deep(.explained) {
  white-space: normal;
}
</style>
