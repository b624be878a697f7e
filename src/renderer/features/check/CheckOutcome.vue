<script setup lang="ts">
import type { CheckResult } from '@api/check'
import { isSuccess } from '@rules/gekokujo/check'
import { describeCheck } from '@wording/gekokujo/describe'
import { voice } from '../../i18n'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'

defineProps<{ result: CheckResult }>()
</script>

<template>
  <p :class="isSuccess(result.degree) ? 'good' : 'bad'" role="status">
    <b
      ><ExplainedNumber topic="rolls" :figure="result.total">{{
        describeCheck(voice, result)
      }}</ExplainedNumber></b
    >
  </p>
</template>

<style scoped>
p :deep(.explained) {
  white-space: normal;
}
</style>
