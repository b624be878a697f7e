<script setup lang="ts">
import outlines from 'virtual:glyphs'
import type { Glyph } from '@api/base/glyphs'

const { size = 18 } = defineProps<{ glyph: Glyph; size?: number }>()
</script>

<template>
  <svg :width="size" :height="size" viewBox="0 0 512 512" aria-hidden="true">
    <path :d="outlines[glyph]" fill="currentColor" />
  </svg>
</template>
