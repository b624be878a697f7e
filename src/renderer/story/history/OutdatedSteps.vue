<script setup lang="ts">
import type { OutdatedStep } from '@api/story/history'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import { describeFailure } from '@wording/base/failures'
import { describeStep } from '@wording/base/steps'
import { t } from './texts'

defineProps<{ steps: OutdatedStep[] }>()
const { dates } = useCampaign()
</script>

<template>
  <section class="stack tight" :aria-label="t('outdated')">
    <h3>{{ t('outdated') }}</h3>
    <p class="quiet fine">{{ t('outdatedHint') }}</p>
    <div v-for="step in steps" :key="step.step" class="card stack tight fine">
      <p>
        <b>{{ describeStep(translator, step) }}</b>
        <span class="quiet"> · {{ dates.moment(step.at) }}</span>
      </p>
      <p v-if="step.refusal" class="bad">{{ describeFailure(translator, step.refusal) }}</p>
      <del v-for="text in step.was" :key="text" class="quiet">{{ text }}</del>
      <span v-for="text in step.now" :key="text">{{ text }}</span>
      <p v-if="!step.refusal && step.was.length + step.now.length === 0">{{ t('untold') }}</p>
    </div>
  </section>
</template>
