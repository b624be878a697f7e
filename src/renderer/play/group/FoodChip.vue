<script setup lang="ts">
import { computed } from 'vue'
import type { GroupView } from '@api/play/group'
import { t } from './texts'

const { group } = defineProps<{ group: GroupView }>()
const rests = computed(() => Math.floor(group.rations / group.appetite))
</script>

<template>
  <span v-if="group.appetite > 0" class="chip" :class="rests < 2 ? 'bad' : 'good'">
    {{ t('food', { n: rests }) }}
  </span>
</template>
