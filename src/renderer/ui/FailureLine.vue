<script setup lang="ts">
import type { Failure } from '@api/base/errors'
import { translator } from '@renderer/i18n'
import { describeFailure } from '@wording/base/failures'
import WarningLine from './WarningLine.vue'

defineProps<{ failure?: Failure | null }>()
</script>

<template>
  <WarningLine v-if="failure">{{ describeFailure(translator, failure) }}</WarningLine>
</template>
