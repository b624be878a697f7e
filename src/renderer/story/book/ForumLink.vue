<script setup lang="ts">
import { ExternalLink } from '@lucide/vue'
import { act } from '@renderer/calls/act'
import { t } from './texts'

defineProps<{ link: string }>()
</script>

<template>
  <button
    v-if="link"
    class="link fine row tight nowrap"
    :title="link"
    @click="act('shell.openLink', { url: link })"
  >
    {{ t('onForum') }} <ExternalLink :size="13" />
  </button>
</template>
