<script setup lang="ts">
import type { QualityQuote } from '@api/gekokujo/workshop'
import { translator, word } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import type { Quality } from '@rules/gekokujo/item'
import { t } from './texts'

defineProps<{ quotes: QualityQuote[] }>()
const chosen = defineModel<Quality>({ required: true })
</script>

<template>
  <div class="qualities" role="radiogroup" :aria-label="t('quality')">
    <label
      v-for="{ quality, difficulty, odds, needsPenalty } in quotes"
      :key="quality"
      class="stack tight fine"
    >
      <input
        v-model="chosen"
        type="radio"
        :value="quality"
        :aria-label="word(`quality.${quality}`)"
      />
      <b class="clip">{{ word(`quality.${quality}`) }}</b>
      <span class="big" :class="odds.chances.anySuccess > 0 ? 'good' : 'quiet'">{{
        translator.percent(odds.chances.anySuccess)
      }}</span>
      <ExplainedNumber topic="crafting" :figure="difficulty">{{
        t('against', { n: difficulty.value })
      }}</ExplainedNumber>
      <span v-if="needsPenalty" class="warn">{{ t('penalised') }}</span>
    </label>
  </div>
</template>

<style scoped>
.qualities {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 4px;
}

label {
  align-items: center;
  padding: 8px 2px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  text-align: center;
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }
}

input {
  accent-color: var(--accent);
}
</style>
