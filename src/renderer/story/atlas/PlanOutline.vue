<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import FewOf from './FewOf.vue'
import { useAtlas } from './records'
import { t } from './texts'

defineProps<{ factionId: string }>()
const [{ dates }, { steps, nameOf }] = [useCampaign(), useAtlas()]
</script>

<template>
  <FewOf
    v-slot="{ each: { state, at, text } }"
    :title="t('planOf', { name: nameOf(factionId) })"
    :list="steps.filter((step) => step.factionId === factionId)"
  >
    <p v-if="state === 'done'" class="quiet fine">✓ {{ text }}</p>
    <p v-else class="fine" :class="{ struck: state === 'skipped', warn: state === 'due' }">
      <b v-if="at !== null">{{ dates.day(at) }}:</b> {{ text }}
    </p>
  </FewOf>
</template>
