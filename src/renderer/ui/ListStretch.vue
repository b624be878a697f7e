<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'

const { guess, isKept } = defineProps<{ guess: number; isKept: boolean; inTable: boolean }>()
const root = useTemplateRef<HTMLElement>('root')
const [isNear, measured] = [ref(false), ref<number>()]
const isDrawn = computed(() => isKept || isNear.value)

function follow(entries: IntersectionObserverEntry[]): void {
  for (const { isIntersecting, boundingClientRect, target } of entries) {
    if (isDrawn.value && boundingClientRect.height > 0) measured.value = boundingClientRect.height
    isNear.value = isIntersecting || target.contains(document.activeElement)
  }
}
const observer = new IntersectionObserver(follow, { scrollMargin: '300px' })
onMounted(() => root.value && observer.observe(root.value))
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <component :is="inTable ? 'tbody' : 'div'" ref="root" class="stretch">
    <slot v-if="isDrawn" />
    <component :is="inTable ? 'tr' : 'div'" v-else :style="{ height: `${measured ?? guess}px` }" />
  </component>
</template>

<style scoped>
div {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: inherit;
}
</style>
