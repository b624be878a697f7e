<script setup lang="ts">
import { X } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useSelection } from '@renderer/play/map/selection'
import IconButton from '@renderer/ui/IconButton.vue'
import { STEPS, useFirstSteps, type Step } from './first-steps'
import { t } from './texts'

const LINKS = {
  map: linkTo('map'),
  stock: linkTo('prep', 'stock'),
  hero: linkTo('heroes', 'new'),
  party: linkTo('map'),
  march: linkTo('map'),
  post: linkTo('post'),
}

const [campaign, selection, router] = [useCampaign(), useSelection(), useRouter()]
const { isShown, offered, next, taken, hide } = useFirstSteps()

function take(step: Step): unknown {
  if (step === 'party' || step === 'march') selection.find(campaign.party.id)
  return router.push(LINKS[step])
}
</script>

<template>
  <section v-if="isShown && next" class="row steps" :aria-label="t('firstSteps')">
    <h3 class="nowrap">{{ t('firstSteps') }}</h3>
    <span class="quiet fine nowrap">{{ t('stepsTaken', { n: taken, all: STEPS.length }) }}</span>
    <button
      v-for="step in offered"
      :key="step"
      class="button small"
      :class="{ primary: step === next }"
      :title="t(`how.${step}`)"
      @click="take(step)"
    >
      {{ t(`step.${step}`) }}
    </button>
    <span class="quiet fine grow">{{ t(`how.${next}`) }}</span>
    <IconButton small :icon="X" :label="t('hideSteps')" @click="hide" />
  </section>
</template>

<style scoped>
.steps {
  flex: none;
  padding: 5px 12px;
  border-bottom: 1px solid var(--line);

  > .nowrap {
    flex: none;
  }
}
</style>
