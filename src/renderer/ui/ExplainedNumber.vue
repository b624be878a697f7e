<script setup lang="ts">
import type { Figure } from '@api/gekokujo/rolls'
import { translator } from '../i18n'
import HintTip from './HintTip.vue'
import TermList from './TermList.vue'
import type { Figure as CharacterFigure } from '@rules/kaminohikari/character'
import type { Topic } from '@wording/base/reference'

defineProps<{ figure: Figure | CharacterFigure; topic: Topic; signed?: boolean }>()
</script>

<template>
  <HintTip :topic>
    <slot>{{ signed ? translator.signed(figure.value) : translator.number(figure.value) }}</slot>
    <template #tip><TermList :figure /></template>
  </HintTip>
</template>
