<script setup lang="ts">
import { computed } from 'vue'
import type { HoldingView } from '@api/play/holding'
import { act } from '@renderer/calls/act'
import { t } from './texts'

const { holding } = defineProps<{ holding: HoldingView }>()
const belief = computed(() => {
  const { known, owner, siege } = holding
  if (!known) return t('unknown')
  if (known.owner !== owner) return t(`believed.${known.owner}`)
  return known.besieged !== Boolean(siege) && t(siege ? 'believed.free' : 'believed.besieged')
})
</script>

<template>
  <div v-if="belief" class="row">
    <p class="grow quiet fine">{{ belief }}</p>
    <button class="button small" @click="act('holding.tell', { id: holding.id })">
      {{ t('tell') }}
    </button>
  </div>
</template>
