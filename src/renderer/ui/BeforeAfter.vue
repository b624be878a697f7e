<script setup lang="ts">
defineProps<{ before: string | number; after: string | number }>()
</script>

<template>
  <span v-if="before === after">{{ after }}</span>
  <span v-else class="nowrap">
    <span class="quiet">{{ before }} → </span><b>{{ after }}</b>
  </span>
</template>
