<script setup lang="ts">
import { computed } from 'vue'
import { choicesAfter } from '@formats/read-as'
import type { Warning } from '@wording/story/import-warnings'
import { useImport } from './importing'
import { t } from './texts'

const { warnings } = defineProps<{ warnings: Warning[] }>()
const work = useImport()

// A choice is for all the files alike, so among several it would spoil those that were understood.
const choices = computed(() =>
  work.files.length > 1
    ? []
    : [...new Set(warnings.flatMap(choicesAfter))].filter((each) => each !== work.readAs),
)
</script>

<template>
  <div v-if="choices.length > 0" class="row tight wrap" role="group" :aria-label="t('otherwise')">
    <span class="quiet">{{ t('otherwise') }}</span>
    <button
      v-for="choice in choices"
      :key="choice"
      class="button small"
      @click="work.read(work.files, choice)"
    >
      {{ t(`as.${choice}`) }}
    </button>
  </div>
</template>
