<script setup lang="ts">
import type { Figure } from '@api/check'
import { voice } from '../i18n'
import HintTip from './HintTip.vue'
import TermList from './TermList.vue'
import type { Figure as CharacterFigure } from '@rules/kaminohikari/character'
import type { Topic } from '@wording/reference'

defineProps<{ figure: Figure | CharacterFigure; topic: Topic; signed?: boolean }>()
</script>

<template>
  <HintTip :topic>
    <slot>{{ signed ? voice.signed(figure.value) : voice.number(figure.value) }}</slot>
    <template #tip><TermList :figure /></template>
  </HintTip>
</template>
