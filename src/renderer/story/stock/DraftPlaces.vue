<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import type { MapView } from '@api/world/map'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { labelOf } from '@rules/hex/labels'
import { useDraft } from './draft'
import { t } from './texts'

defineProps<{ map: MapView }>()
const draft = useDraft()
const list = useTemplateRef('list')

watch(
  () => draft.chosenKey,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="list" class="list" role="group" :aria-label="t('places')">
    <button
      v-for="place in draft.places"
      :key="place.key"
      class="choice"
      :aria-current="place.key === draft.chosen?.key"
      @click="draft.chosenKey = place.key"
    >
      <span class="quiet fine nowrap">{{ labelOf(map, place.hex) }}</span>
      <GlyphIcon :glyph="place.sign" />
      <span class="two-lines grow">{{ place.name }}</span>
      <Lock v-if="place.locked" :size="13" role="img" :aria-label="t('locked')" />
      <span class="quiet fine nowrap">{{ t(`sort.${place.sort}`) }}</span>
    </button>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 120px;
  overflow: auto;
}

.choice {
  width: 100%;
}
</style>
