<script setup lang="ts">
import type { Terrain } from '@api/world/terrain'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'

defineProps<{ terrain: Terrain }>()
</script>

<template>
  <span class="swatch" :style="{ background: terrain.colour }">
    <GlyphIcon v-if="terrain.glyph" :glyph="terrain.glyph" :size="16" />
  </span>
</template>

<style scoped>
.swatch {
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 24px;
  color: #2a2415a0;
  clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
}
</style>
