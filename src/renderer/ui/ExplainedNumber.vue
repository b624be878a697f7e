<script setup lang="ts">
import { translator } from '@renderer/i18n'
import type { Explained } from '@rules/explained'
import type { Topic } from '@wording/base/reference'
import HintTip from './HintTip.vue'
import TermList from './TermList.vue'

defineProps<{ figure: Explained; topic: Topic; signed?: boolean }>()
</script>

<template>
  <HintTip :topic>
    <slot>{{ signed ? translator.signed(figure.value) : translator.number(figure.value) }}</slot>
    <template #tip><TermList :figure /></template>
  </HintTip>
</template>
