<script setup lang="ts" generic="Value extends Glyph">
import type { Glyph } from '@api/base/glyphs'
import { common } from '@renderer/i18n/common'
import GlyphIcon from './GlyphIcon.vue'

defineProps<{ glyphs: readonly Value[]; chosen: Glyph | null }>()
defineEmits<{ choose: [glyph: Value] }>()
</script>

<template>
  <div class="row tight wrap" role="group" :aria-label="common('icon')">
    <button
      v-for="(glyph, index) in glyphs"
      :key="glyph"
      type="button"
      class="button plain square"
      :aria-label="`${common('icon')} ${index + 1}`"
      :aria-pressed="glyph === chosen"
      @click="$emit('choose', glyph)"
    >
      <GlyphIcon :glyph :size="22" />
    </button>
  </div>
</template>
