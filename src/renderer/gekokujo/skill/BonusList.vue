<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { word } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { STATS, type Bonus } from '@rules/gekokujo/stats'
import { t } from './texts'

const bonuses = defineModel<Bonus[]>({ required: true })
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('bonuses')">
    <div v-for="({ stat, value }, index) in bonuses" :key="index" class="row">
      <SelectField
        class="grow"
        bare
        :label="t('bonusTo')"
        :options="optionsOf(STATS, (each) => word(`source.${each}`))"
        :model-value="stat"
        @update:model-value="bonuses = bonuses.with(index, { stat: $event, value })"
      />
      <NumberField
        class="narrow"
        bare
        :label="t('bonus')"
        :min="-9999"
        :max="9999"
        :model-value="value"
        @update:model-value="bonuses = bonuses.with(index, { stat, value: $event })"
      />
      <DeleteButton :name="word(`source.${stat}`)" @click="bonuses = bonuses.toSpliced(index, 1)" />
    </div>
    <button
      type="button"
      class="button plain small start"
      @click="bonuses = [...bonuses, { stat: 'physicalResistance', value: 1 }]"
    >
      <Plus :size="14" /> {{ t('addBonus') }}
    </button>
  </div>
</template>
