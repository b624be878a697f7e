<script setup lang="ts">
import { useDeedWords } from './deeds'
import RecordLink from './RecordLink.vue'
import { useAtlas } from './records'
import StepActions from './StepActions.vue'
import { t } from './texts'

const [{ steps }, wordsOf] = [useAtlas(), useDeedWords()]
</script>

<template>
  <section
    v-for="step in steps.filter(({ state }) => state === 'due')"
    :key="step.id"
    class="card stack tight due"
    :aria-label="t('stepDue')"
  >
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
