<script setup lang="ts">
import { computed } from 'vue'
import type { ArtOdds } from '@api/kaminohikari/art'
import { translator, word } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { backlashOf, type Art } from '@rules/kaminohikari/arts'
import { listed } from '@wording/kaminohikari/describe'
import { describeLaid } from '@wording/kaminohikari/portrayal'
import DamageDice from '../rolls/DamageDice.vue'
import PoolChances from '../rolls/PoolChances.vue'
import { t } from './texts'

const { odds, art } = defineProps<{ odds: ArtOdds; art: Art; doer: string }>()

const costs = computed(() =>
  listed(
    [
      odds.minutes > 0 && t('takes', { time: translator.duration(odds.minutes) }),
      ...odds.spends.map((each) => t('spend', each)),
    ],
    '; ',
  ),
)
const laid = computed(() => describeLaid(translator, art))
</script>

<template>
  <div
    v-if="odds.rolls.length > 0 || odds.damage || laid || costs || odds.speed"
    class="card stack tight"
  >
    <PoolChances
      v-for="(roll, index) in odds.rolls"
      :key="index"
      :odds="roll"
      :names="[doer, roll.target ?? undefined]"
    />
    <p v-if="odds.damage" class="fine">
      {{ word('source.damage') }}
      <DamageDice :damage="odds.damage" />
    </p>
    <p v-if="laid" class="fine">{{ t('gives', { what: laid }) }}</p>
    <p v-if="backlashOf(art)" class="fine">
      {{ t('risks', { dice: translator.dice(backlashOf(art)) }) }}
    </p>
    <p v-if="odds.speed" class="fine">
      {{ word('source.speed') }}:
      <ExplainedNumber topic="turns" :figure="odds.speed">{{
        word('points', { n: odds.speed.value })
      }}</ExplainedNumber>
    </p>
    <p v-if="costs" class="fine">{{ costs }}</p>
  </div>
</template>
