<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'

defineProps<{ text?: string }>()
</script>

<template>
  <TooltipRoot disable-closing-trigger disable-hoverable-content>
    <TooltipTrigger as="span" class="explained" tabindex="0"><slot /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="floating tip" :side-offset="6" :collision-padding="8">
        <slot name="tip">{{ text }}</slot>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>
