<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { useSpelling } from './store'
import { t } from './texts'

const { word } = defineProps<{ word: string; left: number; top: number }>()
defineEmits<{ choose: [word: string]; close: [] }>()
const spelling = useSpelling()
const suggestions = computedAsync(() => spelling.suggest(word))
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="$emit('close')">
    <DropdownMenuTrigger
      class="anchor"
      :aria-label="t('spelling')"
      :style="{ left: `${left}px`, top: `${top}px` }"
    />
    <DropdownMenuPortal>
      <DropdownMenuContent class="floating suggestions" align="start" @close-auto-focus.prevent>
        <DropdownMenuItem
          v-for="each in suggestions"
          :key="each"
          class="choice"
          @select="$emit('choose', each)"
        >
          <b>{{ each }}</b>
        </DropdownMenuItem>
        <DropdownMenuItem v-if="!suggestions?.length" class="choice quiet" disabled>
          {{ t(suggestions ? 'noSuggestions' : 'thinking') }}
        </DropdownMenuItem>
        <DropdownMenuItem class="choice" @select="spelling.addWord(word)">
          {{ t('addWord') }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.floating.suggestions {
  padding: 4px;
  outline: none;
  cursor: pointer;

  [data-highlighted] {
    outline: none;
    background: var(--accent-wash);
  }
}
</style>

<style scoped>
.anchor {
  position: fixed;
}
</style>
