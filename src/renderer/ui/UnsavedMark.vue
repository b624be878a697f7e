<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { common } from '@renderer/i18n/common'
</script>

<template>
  <span class="row tight bad fine nowrap" data-unsaved>
    <TriangleAlert :size="13" /> {{ common('unsaved') }}
  </span>
</template>
