<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useSelection } from '@renderer/play/map/selection'
import IconButton from '@renderer/ui/IconButton.vue'
import { t } from './texts'

const [campaign, selection, router] = [useCampaign(), useSelection(), useRouter()]
const isHidden = useRemembered('firstStepsHidden', false)

const done = computed(() => ({
  map: campaign.maps.length > 0,
  hero: campaign.roster.some(({ status }) => status === 'active'),
  party: campaign.groups.some(({ kind, hex }) => kind === 'party' && hex),
}))
const next = computed(() => (['map', 'hero', 'party'] as const).find((step) => !done.value[step]))

function take(step: keyof typeof done.value): unknown {
  if (step === 'party') selection.find(campaign.party.id)
  return router.push(step === 'hero' ? linkTo('heroes', 'new') : linkTo('map'))
}
</script>

<template>
  <section v-if="next && !isHidden" class="row steps" :aria-label="t('firstSteps')">
    <h3>{{ t('firstSteps') }}</h3>
    <template v-for="(isDone, step) in done" :key="step">
      <span v-if="isDone" class="row tight quiet">
        <Check :size="15" class="good" role="img" :aria-label="t('done')" /> {{ t(`step.${step}`) }}
      </span>
      <button
        v-else
        class="button small"
        :class="{ primary: step === next }"
        :disabled="step === 'party' && !done.map"
        @click="take(step)"
      >
        {{ t(`step.${step}`) }}
      </button>
      <span class="quiet" aria-hidden="true">→</span>
    </template>
    <span class="quiet grow">{{ t('step.march') }}</span>
    <IconButton small :icon="X" :label="t('hideSteps')" @click="isHidden = true" />
  </section>
</template>

<style scoped>
.steps {
  flex: none;
  padding: 5px 12px;
  border-bottom: 1px solid var(--line);
}
</style>
