<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { ref, type Component } from 'vue'
import { provideDraft } from './editing'

defineOptions({ inheritAttrs: false })
defineProps<{
  label: string
  icon?: Component
  /** Shows the icon alone. */
  square?: boolean
  wide?: boolean
}>()
defineSlots<{ default(props: { close: () => void }): unknown; button?(): unknown }>()

const open = ref(false)
const close = () => (open.value = false)
provideDraft(false)
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger
      v-bind="$attrs"
      :class="$slots.button ? undefined : ['button', { 'plain small square': square }]"
      :aria-label="square || $slots.button ? label : undefined"
      :title="square ? label : undefined"
    >
      <slot name="button">
        <component :is="icon" v-if="icon" :size="15" />
        <template v-if="!square">{{ label }}</template>
      </slot>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="floating popover stack"
        :class="{ wide }"
        :side-offset="6"
        :collision-padding="10"
        align="start"
        @focus-outside.prevent
        @pointer-down-outside="
          (event) => (event.target as Element).closest('[data-modal]') && event.preventDefault()
        "
      >
        <slot :close />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
