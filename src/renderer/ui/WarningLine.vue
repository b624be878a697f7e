<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
</script>

<template>
  <p class="row top warn">
    <TriangleAlert :size="15" class="sign" />
    <span><slot /></span>
  </p>
</template>

<style scoped>
.sign {
  margin-top: 2px;
}
</style>
