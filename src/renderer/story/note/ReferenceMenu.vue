<script setup lang="ts">
import type { SuggestionProps } from '@tiptap/suggestion'
import { computed } from 'vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { HIT_GLYPHS } from '../search/opening'
import type { Choice } from './completion'
import { t } from './texts'

const { menu } = defineProps<{ menu: SuggestionProps<Choice, Choice>; index: number }>()

const place = computed(() => {
  const { left = 0, bottom = 0 } = menu.clientRect?.() ?? {}
  return {
    left: `${Math.min(left, innerWidth - 320)}px`,
    top: `${Math.min(bottom + 4, innerHeight - 20 - menu.items.length * 34)}px`,
  }
})
</script>

<template>
  <ul class="floating menu" role="listbox" :aria-label="t('references')" :style="place">
    <li
      v-for="(choice, at) in menu.items"
      :key="at"
      class="choice"
      role="option"
      :aria-selected="at === index"
      @mousedown.prevent="menu.command(choice)"
    >
      <GlyphIcon :glyph="choice.roll ? 'die' : HIT_GLYPHS[choice.kind]" class="quiet" />
      <span class="clip">{{
        (choice.id ?? choice.roll) ? choice.title : t('createNote', { title: choice.title })
      }}</span>
    </li>
  </ul>
</template>

<style scoped>
.menu {
  position: fixed;
  width: 300px;
  padding: 4px;
  cursor: pointer;
}
</style>
