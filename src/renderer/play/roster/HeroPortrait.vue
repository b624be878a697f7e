<script setup lang="ts">
import { PICTURE_PATH } from '@api/base/picture'
import type { Member } from '@api/play/roster'

defineProps<{ hero: Member; size: number }>()
</script>

<template>
  <span class="portrait" :style="{ '--size': `${size}px` }" aria-hidden="true">
    <img v-if="hero.portrait" :src="PICTURE_PATH + hero.portrait" alt="" />
    <template v-else>{{ Array.from(hero.name)[0] }}</template>
  </span>
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  overflow: hidden;
  border-radius: 50%;
  background: var(--raised);
  color: var(--accent-text);
  font: 600 calc(var(--size) * 0.55) / 1 var(--serif);
}

img {
  width: var(--size);
  height: var(--size);
  object-fit: cover;
}
</style>
