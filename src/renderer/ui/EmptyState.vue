<script setup lang="ts">
import type { Glyph } from '@api/base/glyphs'
import GlyphIcon from './GlyphIcon.vue'

defineProps<{ glyph: Glyph; title: string; text: string }>()
</script>

<template>
  <div class="empty stack">
    <GlyphIcon :glyph :size="64" class="quiet" />
    <h2>{{ title }}</h2>
    <p class="quiet">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 460px;
  margin: auto;
  padding: 24px;

  > p,
  > h2 {
    text-align: center;
  }
}
</style>
