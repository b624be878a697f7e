<script setup lang="ts">
import { computed } from 'vue'
import type { SkirmishOutcome, SkirmishView } from '@api/play/skirmish'
import { translator, word } from '@renderer/i18n'
import HintTip from '@renderer/ui/HintTip.vue'
import { sum } from '@rules/arithmetic'
import { bonusOf } from '@rules/crusade/skirmish'
import { groupName } from '@wording/base/names'
import { VERDICTS } from '@wording/play/skirmish'
import { t } from './texts'

const { skirmish } = defineProps<{ skirmish: SkirmishView }>()
const heads = computed(() => sum(skirmish.squads.map(({ headcount }) => headcount)))
const possible = computed(() => skirmish.outcomes.filter(({ chance }) => chance > 0))
const matchup = computed(() => {
  const { strength, walls, rating } = skirmish
  const ours = walls > 0 ? t('behindWalls', { strength, walls }) : strength
  return word('strengthAgainstRating', { strength: ours, rating })
})
const resultOf = ({ degree, fallsBack, falls }: SkirmishOutcome) =>
  [
    translator.say(VERDICTS[degree]),
    fallsBack && t('fallsBack'),
    falls && skirmish.assault && t(`falls.${skirmish.assault}`),
  ]
    .filter(Boolean)
    .join(', ')
const working = computed(() => {
  const [{ difficulty, rating }, bonus] = [skirmish, bonusOf(skirmish)]
  return t('working', { bonus, difficulty, rating, divisor: Math.max(1, bonus) })
})
const names = computed(() =>
  translator.list(skirmish.squads.map((squad) => groupName(translator, squad))),
)
</script>

<template>
  <b v-if="skirmish.assault" class="fine">{{ t(skirmish.assault) }}</b>
  <p class="fine">
    {{ matchup }}:
    <b>
      <HintTip topic="travel" :text="working">
        {{ t('toWin', { chance: translator.percent(skirmish.chance) }) }}
      </HintTip>
    </b>
  </p>
  <p v-if="skirmish.squads.length > 1" class="fine">{{ t('together', { names }) }}</p>
  <table class="fine">
    <thead>
      <tr>
        <th>{{ t('outcome') }}</th>
        <th>{{ t('chance') }}</th>
        <th>{{ t('ours', { n: heads }) }}</th>
        <th>{{ t('strength') }}</th>
        <th v-if="skirmish.force">{{ t('theirs', { n: skirmish.force.headcount }) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="outcome in possible" :key="outcome.degree">
        <th>{{ resultOf(outcome) }}</th>
        <td>{{ translator.percent(outcome.chance) }}</td>
        <td>{{ translator.number(outcome.losses) }}</td>
        <td>{{ outcome.strength }}</td>
        <td v-if="skirmish.force">{{ translator.number(outcome.forceLosses) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  max-width: 520px;
}

th,
td {
  padding: 2px 8px 2px 0;
}

thead th {
  color: inherit;
}

tbody th {
  font-weight: normal;
}
</style>
