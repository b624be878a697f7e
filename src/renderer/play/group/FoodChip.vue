<script setup lang="ts">
import type { GroupView } from '@api/play/group'
import { t } from './texts'

defineProps<{ group: GroupView }>()
</script>

<template>
  <span v-if="group.appetite > 0" class="chip" :class="group.restsFed < 2 ? 'bad' : 'good'">
    {{ t('food', { n: group.restsFed }) }}
  </span>
</template>
