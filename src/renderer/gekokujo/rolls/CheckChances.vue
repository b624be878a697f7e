<script setup lang="ts">
import type { CheckOdds } from '@api/gekokujo/rolls'
import { translator, word } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { DEGREES, isSuccess } from '@rules/gekokujo/check'
import { t } from './texts'

defineProps<{ odds: CheckOdds; takesHalf?: boolean }>()
</script>

<template>
  <div class="stack tight">
    <p v-if="!takesHalf">
      <b
        >{{ translator.dice('d20') }} <ExplainedNumber topic="rolls" signed :figure="odds.bonus"
      /></b>
      <span v-if="odds.chances.anySuccess === 0" class="bad"> · {{ t('impossible') }}</span>
      <span v-if="odds.chances.anySuccess === 1" class="good"> · {{ t('certain') }}</span>
    </p>
    <ul>
      <li
        v-for="degree in DEGREES"
        :key="degree"
        class="row"
        :class="{ quiet: odds.chances[degree] === 0 }"
      >
        <span class="grow">{{ word(`degree.${degree}`) }}</span>
        <b :class="odds.chances[degree] > 0 && (isSuccess(degree) ? 'good' : 'bad')">
          {{ translator.percent(odds.chances[degree]) }}
        </b>
      </li>
    </ul>
    <p v-if="odds.half" class="quiet fine">
      {{ t('half') }} <ExplainedNumber topic="rolls" :figure="odds.half.total" />:
      {{ word(`degree.${odds.half.degree}`) }}.
    </p>
    <WarningLine v-if="odds.betterUntrained !== null" class="fine">
      {{ t('betterUntrained', { bonus: translator.signed(odds.betterUntrained) }) }}
    </WarningLine>
  </div>
</template>
