<script setup lang="ts">
import { computed } from 'vue'
import type { TargetOdds } from '@api/gekokujo/combat'
import { translator } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { t } from './texts'

const { odds } = defineProps<{ odds: TargetOdds }>()
const added = computed(() => [
  ...odds.adds.dice.map(({ name, dice }) => `+${translator.dice(dice)} ${name}`.replace('+-', '−')),
  ...odds.adds.terms.map(({ name = '', value }) => `${translator.signed(value)} ${name}`),
  ...odds.scaledBy.map((cause) => t(`scaled.${cause}`)),
])
</script>

<template>
  <div role="group" :aria-label="odds.name">
    <p class="row">
      <b class="grow clip">{{ odds.name }}</b>
      <span v-if="odds.expected > 0" class="fine">{{
        t('expected', { n: Math.round(odds.expected * 10) / 10 })
      }}</span>
    </p>
    <p v-if="odds.hit" class="fine">
      {{ t('toHit') }} <b>{{ translator.percent(odds.hit.chances.anySuccess) }}</b>:
      <ExplainedNumber topic="attacks" signed :figure="odds.hit.bonus" /> {{ t('against') }}
      <ExplainedNumber topic="attacks" :figure="odds.hit.difficulty" />,
      {{ t('critical', { chance: translator.percent(odds.hit.chances.criticalSuccess) }) }}
    </p>
    <p v-if="added.length > 0" class="fine">{{ t('adds', { list: added.join(', ') }) }}</p>
    <p v-if="odds.save" class="fine">
      {{ t('saves') }} <b>{{ translator.percent(odds.save.chance) }}</b>:
      <ExplainedNumber topic="attacks" signed :figure="odds.save.bonus" /> {{ t('against') }}
      <ExplainedNumber topic="attacks" :figure="odds.save.difficulty" />
    </p>
  </div>
</template>
