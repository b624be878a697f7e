<script setup lang="ts">
import { useOpening } from '../search/opening'
import { useAtlas } from './records'

defineProps<{ id: string; name?: string }>()
const [{ nameOf }, { openById }] = [useAtlas(), useOpening()]
</script>

<template>
  <a class="link" href="#" @click.prevent="openById(id)">{{ name ?? nameOf(id) }}</a>
</template>

<style scoped>
a {
  overflow-wrap: anywhere;

  &:not(:hover) {
    text-decoration-color: color-mix(in srgb, currentColor 35%, transparent);
  }
}
</style>
