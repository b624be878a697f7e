<script setup lang="ts">
import { computed } from 'vue'
import type { AttackOdds } from '@api/kaminohikari/combat'
import { translator, word } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { FIST } from '@rules/kaminohikari/character'
import type { Band } from '@rules/kaminohikari/wounds'
import DamageDice from '../rolls/DamageDice.vue'
import PoolChances from '../rolls/PoolChances.vue'
import type { Fighter } from './fighter'
import { t } from './texts'

const { odds } = defineProps<{ odds: AttackOdds; fighter: Fighter; target: Fighter }>()
const bands = computed(() =>
  (Object.entries(odds.bands ?? {}) as [Band, number][])
    .filter(([, chance]) => chance > 0)
    .map(([band, chance]) => `${word(`band.${band}`)} ${translator.percent(chance)}`)
    .join(', '),
)
</script>

<template>
  <div class="card stack tight">
    <PoolChances
      :odds
      :names="[`${fighter.name}, ${t('raises', { n: odds.raises })}`, target.name]"
    />
    <p v-if="odds.damage" class="fine">
      {{ word('source.damage') }}
      <DamageDice :damage="odds.damage" />:
      <span class="quiet">{{ bands }}</span>
    </p>
    <p v-if="!odds.manner.skillId" class="quiet fine">
      {{ t(fighter.weaponId === FIST.id ? 'noFistSkill' : 'noSkill') }}
    </p>
    <p v-if="odds.answer" class="fine">
      {{ t('answered') }}
      <ExplainedNumber topic="attacks" :figure="odds.answer.mine.dice" />,
      {{ t('answerHits', { chance: translator.percent(odds.answer.chances[0] ?? 0) }) }}
    </p>
    <WarningLine v-if="odds.tooFar" class="fine">{{ t('tooFar') }}</WarningLine>
    <WarningLine v-if="odds.carries" class="fine">{{ t('carries') }}</WarningLine>
  </div>
</template>
