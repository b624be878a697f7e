<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import DiceField from '@renderer/base/dice/DiceField.vue'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Effect } from '@rules/gekokujo/fighter'
import BonusList from '../skill/BonusList.vue'
import { t } from './texts'

const NUMBERS = [
  ['attack', 'effectAttack', 999],
  ['damage', 'effectDamage', 999],
  ['actions', 'effectActions', 9],
] as const

const effect = defineModel<Effect>({ required: true })
const set = (changes: Partial<Effect>) => (effect.value = { ...effect.value, ...changes })
</script>

<template>
  <div class="row top">
    <TextField
      class="grow"
      required
      :label="t('effectName')"
      :model-value="effect.name"
      @update:model-value="set({ name: $event })"
    />
    <NumberField
      class="narrow"
      :label="t('lasts')"
      :blank="t('untilLifted')"
      :min="1"
      :max="LIMITS.level"
      :model-value="effect.rounds"
      @update:model-value="set({ rounds: $event })"
    />
  </div>
  <div class="row top">
    <NumberField
      v-for="[field, label, limit] in NUMBERS"
      :key="field"
      class="grow"
      :label="t(label)"
      :min="-limit"
      :max="limit"
      :model-value="effect[field]"
      @update:model-value="set({ [field]: $event })"
    />
  </div>
  <div class="row top">
    <DiceField
      class="grow"
      :label="t('hpPerRound')"
      :placeholder="translator.dice('-1d6')"
      :model-value="effect.hpPerRound"
      @update:model-value="set({ hpPerRound: $event })"
    />
    <TextField
      class="grow"
      :label="common('description')"
      :model-value="effect.description"
      @update:model-value="set({ description: $event })"
    />
  </div>
  <BonusList :model-value="effect.bonuses" @update:model-value="set({ bonuses: $event })" />
</template>
