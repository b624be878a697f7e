<script setup lang="ts">
import { common } from '@renderer/i18n/common'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { useExporting } from '../transfer/exporting'
import { t as transferText } from '../transfer/texts'
import { t } from './texts'

const FORMATS = { pdf: 'PDF', markdown: 'Markdown' } as const

defineProps<{ forPlayers: boolean }>()
const { isBusy, outcome, save, close } = useExporting(() => undefined)
</script>

<template>
  <div v-if="isBusy" class="row">
    <progress class="grow" :aria-label="transferText('export')" />
    <button class="button small" @click="close">{{ common('cancel') }}</button>
  </div>
  <div v-else class="row">
    <button
      v-for="(format, as) in FORMATS"
      :key="as"
      class="button small grow"
      :aria-label="t('save', { format })"
      @click="save({ format: 'book', as, forPlayers })"
    >
      {{ format }}
    </button>
  </div>
  <p class="fine" :class="forPlayers ? 'quiet' : 'warn'">
    {{ t(forPlayers ? 'savesOpen' : 'savesPrivate') }}
  </p>
  <FailureLine v-if="outcome.failure" :failure="outcome.failure" role="alert" />
  <p v-else-if="outcome.saved" class="good fine saved" role="status">
    {{ transferText('saved', { file: outcome.saved }) }}
  </p>
</template>

<style scoped>
.saved {
  overflow-wrap: anywhere;
}
</style>
