<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'
import { common } from '@renderer/i18n/common'
import type { Topic } from '@wording/base/reference'
import { helpPage } from './help'

const { topic } = defineProps<{ text?: string; topic?: Topic }>()

function openRule({ target }: Event): void {
  const belongsToControl = (target as Element).closest('button, label, a')
  if (topic && !belongsToControl) helpPage.value = topic
}
</script>

<template>
  <TooltipRoot disable-hoverable-content :disabled="Boolean(helpPage)" disable-closing-trigger>
    <TooltipTrigger as="span" class="explained" tabindex="0" :data-topic="topic" @click="openRule">
      <slot />
    </TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="floating tip" :side-offset="6" :collision-padding="8">
        <slot name="tip">{{ text }}</slot>
        <p v-if="topic" class="quiet fine">{{ common('ruleKey') }}</p>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>
