<script setup lang="ts">
import type { PlanStep } from '@api/play/faction'
import { useDeedWords } from './deeds'
import RecordLink from './RecordLink.vue'
import StepActions from './StepActions.vue'
import { t } from './texts'

defineProps<{ step: PlanStep }>()
const wordsOf = useDeedWords()
</script>

<template>
  <section class="card stack tight due" :aria-label="t('stepDue')">
    <p>
      <span class="chip warn">{{ t('due') }}</span> <RecordLink :id="step.factionId" />
    </p>
    <p>{{ step.text }}</p>
    <p v-for="(deed, index) in step.deeds" :key="index" class="quiet fine">{{ wordsOf(deed) }}</p>
    <div class="row tight wrap"><StepActions :step /></div>
  </section>
</template>

<style scoped>
.due {
  border-color: var(--accent-text);
}
</style>
