<script setup lang="ts">
import { computed } from 'vue'
import EffectFields from '@renderer/play/effect/EffectFields.vue'
import ModifierFields from '@renderer/play/effect/ModifierFields.vue'
import { bonusesFrom, figuresOf } from '@rules/gekokujo/bonuses'
import type { Bonus } from '@rules/gekokujo/stats'
import { t } from './texts'

defineProps<{
  /** Leaves out the fields for dice, unless it has some. */
  plain?: boolean
}>()
const bonuses = defineModel<Bonus[]>({ required: true })
const figures = computed({
  get: () => figuresOf(bonuses.value),
  set: (next) => (bonuses.value = bonusesFrom(next)),
})
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('bonuses')">
    <ModifierFields
      v-if="plain && !figures.damageDice && !figures.eachRound"
      :model-value="figures.modifiers"
      @update:model-value="figures = { ...figures, modifiers: $event }"
    />
    <EffectFields v-else v-model="figures" />
  </div>
</template>
