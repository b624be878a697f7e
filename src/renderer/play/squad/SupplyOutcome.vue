<script setup lang="ts">
import type { Entry } from '@api/base/entries'
import { translator } from '@renderer/i18n'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { SUPPLY_FAILURES } from '@wording/play/squad'
import { t } from './texts'

defineProps<{ entry: Entry }>()
</script>

<template>
  <p v-if="entry.kind === 'transferred'" class="fine">{{ t('delivers', { n: entry.amount }) }}</p>
  <WarningLine v-else-if="entry.kind === 'supplyFailed'" class="fine">
    {{ t('fails') }} {{ translator.say(SUPPLY_FAILURES[entry.cause]) }}
  </WarningLine>
</template>
