<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import { word } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { TARGETS, type Modifier } from '@rules/kaminohikari/stats'
import { t } from './texts'

const modifiers = defineModel<Modifier[]>({ required: true })
</script>

<template>
  <div v-for="({ target, value }, index) in modifiers" :key="index" class="row">
    <SelectField
      class="grow"
      bare
      :label="t('modifies')"
      :options="optionsOf(TARGETS, (each) => word(`source.${each}`))"
      :model-value="target"
      @update:model-value="modifiers = modifiers.with(index, { target: $event, value })"
    />
    <NumberField
      class="narrow"
      bare
      :label="t('by')"
      :min="-MAX_SCORE"
      :max="MAX_SCORE"
      :model-value="value"
      @update:model-value="modifiers = modifiers.with(index, { target, value: $event })"
    />
    <DeleteButton
      :name="word(`source.${target}`)"
      @click="modifiers = modifiers.toSpliced(index, 1)"
    />
  </div>
  <button
    type="button"
    class="button plain small start"
    @click="modifiers = [...modifiers, { target: 'defence', value: 1 }]"
  >
    <Plus :size="14" /> {{ t('addModifier') }}
  </button>
</template>
