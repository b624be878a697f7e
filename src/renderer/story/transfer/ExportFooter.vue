<script setup lang="ts">
import { common } from '@renderer/i18n/common'
import FailureLine from '@renderer/ui/FailureLine.vue'
import type { ExportOutcome } from './exporting'
import { t } from './texts'

defineProps<{ isBusy: boolean; outcome: ExportOutcome }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <footer class="row">
    <progress v-if="isBusy" class="grow" :aria-label="t('export')" />
    <FailureLine v-else-if="outcome.failure" class="grow" :failure="outcome.failure" role="alert" />
    <p v-else class="grow good" role="status">
      {{ outcome.saved && t('saved', { file: outcome.saved }) }}
    </p>
    <button class="button" @click="$emit('close')">
      {{ common(isBusy ? 'cancel' : 'close') }}
    </button>
  </footer>
</template>
