<script setup lang="ts">
import type { Failure } from '@api/errors'
import { describeFailure } from '@wording/failures'
import { voice } from '../i18n'
import WarningLine from './WarningLine.vue'

defineProps<{ failure?: Failure | null }>()
</script>

<template>
  <WarningLine v-if="failure">{{ describeFailure(voice, failure) }}</WarningLine>
</template>
