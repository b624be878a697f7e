<script setup lang="ts">
import type { Failure } from '@api/base/errors'
import { describeFailure } from '@wording/failures'
import { translator } from '../i18n'
import WarningLine from './WarningLine.vue'

defineProps<{ failure?: Failure | null }>()
</script>

<template>
  <WarningLine v-if="failure">{{ describeFailure(translator, failure) }}</WarningLine>
</template>
