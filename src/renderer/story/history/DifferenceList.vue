<script setup lang="ts">
import type { Difference } from '@api/story/history'
import BeforeAfter from '@renderer/ui/BeforeAfter.vue'

defineProps<{ differences: Difference[] }>()
</script>

<template>
  <p v-for="({ subject, what, was, now }, index) in differences" :key="index" class="row wrap">
    <span class="grow"
      >{{ subject }}, <span class="quiet">{{ what }}</span></span
    >
    <BeforeAfter class="change" :before="was || '—'" :after="now || '—'" />
  </p>
</template>

<style scoped>
.change {
  white-space: normal;
}
</style>
