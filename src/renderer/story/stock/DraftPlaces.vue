<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { labelOf } from '@rules/hex/labels'
import { useDraft } from './draft'
import LibraryCard from './LibraryCard.vue'
import { t } from './texts'

const draft = useDraft()
const list = useTemplateRef('list')

watch(
  () => draft.chosenKey,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div v-if="draft.map" ref="list" role="group" :aria-label="t('places')">
    <button
      v-for="place in draft.places"
      :key="place.key"
      class="choice"
      :aria-current="place.key === draft.chosen?.key"
      @click="draft.chosenKey = place.key"
    >
      <span class="quiet fine nowrap">{{ labelOf(draft.map, place.hex) }}</span>
      <span class="two-lines grow">{{ place.name }}</span>
      <Lock v-if="place.locked" :size="13" role="img" :aria-label="t('locked')" />
      <span class="quiet fine sort">{{ t(`sort.${place.sort}`) }}</span>
    </button>
  </div>
  <LibraryCard v-else />
</template>

<style scoped>
.choice {
  width: 100%;
}

.sort {
  flex: 0 0 min-content;
  text-align: right;
  overflow-wrap: normal;
}
</style>
