<script setup lang="ts" generic="Figures extends Omit<Effect, 'name' | 'description'>">
import DiceField from '@renderer/base/dice/DiceField.vue'
import { translator } from '@renderer/i18n'
import type { Effect } from '@rules/effect'
import ModifierFields from './ModifierFields.vue'
import { t } from './texts'

const figures = defineModel<Figures>({ required: true })
const set = (changes: Partial<Effect>) => (figures.value = { ...figures.value, ...changes })
</script>

<template>
  <ModifierFields
    :model-value="figures.modifiers"
    @update:model-value="set({ modifiers: $event })"
  />
  <div class="row bottom">
    <DiceField
      class="grow"
      :label="t('damageDice')"
      :placeholder="translator.dice('1d6')"
      :model-value="figures.damageDice"
      @update:model-value="set({ damageDice: $event })"
    />
    <DiceField
      class="grow"
      :label="t('eachRound')"
      :placeholder="translator.dice('-1d6')"
      :model-value="figures.eachRound"
      @update:model-value="set({ eachRound: $event })"
    />
  </div>
</template>
