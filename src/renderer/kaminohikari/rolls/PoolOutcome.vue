<script setup lang="ts">
import type { Contest, Trial } from '@api/kaminohikari/rolls'
import { translator } from '@renderer/i18n'
import { vInView } from '@renderer/ui/in-view'
import { describeContest, describeTrial } from '@wording/kaminohikari/describe'
import ThrownDice from './ThrownDice.vue'

defineProps<{ result: Trial | Contest }>()
</script>

<template>
  <div v-in-view class="card stack tight" role="status">
    <template v-if="'thrown' in result">
      <ThrownDice :thrown="result.thrown" />
      <p>{{ describeTrial(translator, result) }}</p>
    </template>
    <template v-else>
      <ThrownDice v-for="(thrown, index) in result.throws.flat()" :key="index" :thrown />
      <p>{{ describeContest(translator, result) }}</p>
    </template>
    <slot />
  </div>
</template>
