<script setup lang="ts">
import type { Written } from '@api/story/post'
import { common } from '@renderer/i18n/common'
import { t } from './texts'

defineProps<{ lines: Written['privately'] }>()
defineEmits<{ copy: [text: string] }>()
</script>

<template>
  <div v-if="lines.length > 0" class="stack">
    <div v-for="({ to, text }, index) in lines" :key="index" class="card stack tight">
      <p class="warn fine">{{ t('privately', { to }) }}</p>
      <p class="prose">{{ text }}</p>
      <button class="button small start" @click="$emit('copy', text)">{{ common('copy') }}</button>
    </div>
  </div>
</template>
