<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import type { Repertoire } from '@api/gekokujo/combat'
import { translator } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { MoveCost } from '@rules/gekokujo/fighter'
import { reserveName } from '@wording/gekokujo/describe'
import { t } from './texts'

defineProps<{ purses: Repertoire['purses'] }>()
const cost = defineModel<MoveCost>({ required: true })
const optionOf = (purse: Repertoire['purses'][number]) => ({
  value: purse.pool as string,
  label: t('usesLeft', { name: reserveName(translator, purse), n: purse.left }),
})
</script>

<template>
  <div class="fields">
    <NumberField
      :label="t('actionCost')"
      :max="9"
      :model-value="cost.actions"
      @update:model-value="cost = { ...cost, actions: $event }"
    />
    <SelectField
      v-if="purses.length > 0"
      :label="t('alsoSpends')"
      :options="orNone(purses.map(optionOf))"
      :model-value="cost.pool"
      @update:model-value="cost = { ...cost, pool: $event }"
    />
    <NumberField
      v-if="cost.pool"
      :label="t('charges')"
      :min="1"
      :max="LIMITS.level"
      :model-value="cost.amount"
      @update:model-value="cost = { ...cost, amount: $event }"
    />
  </div>
</template>
