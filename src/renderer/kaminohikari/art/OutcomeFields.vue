<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { word } from '@renderer/i18n'
import DurationField from '@renderer/play/effect/DurationField.vue'
import EffectFields from '@renderer/play/effect/EffectFields.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { DAY } from '@rules/calendar/time'
import type { Duration } from '@rules/effect'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { LAID_BY_ARTS, type Working } from '@rules/kaminohikari/working'
import ConditionFields from '../sheet/ConditionFields.vue'
import { t } from './texts'

const { works } = defineProps<{ works: Working }>()
const emit = defineEmits<{ change: [changes: Partial<Working>] }>()
const set = (changes: Partial<Working>) => emit('change', changes)
/** Long work is done outside a fight, where three rounds would be gone at the clock's first step. */
const usualDuration = (): Duration =>
  works.minutes > 0 ? { kind: 'time', minutes: DAY } : { kind: 'rounds', rounds: 3 }
const setFigures = ({ modifiers, damageDice, eachRound }: Working) =>
  set({ modifiers, damageDice, eachRound })
</script>

<template>
  <CheckField
    :label="t('hurts')"
    :model-value="works.die > 0"
    @update:model-value="set({ die: $event ? 6 : 0 })"
  />
  <div v-if="works.die > 0" class="fields">
    <SelectField
      :label="t('element')"
      :options="optionsOf(ELEMENTS, (each) => word(`source.${each}`))"
      :model-value="works.element"
      @update:model-value="set({ element: $event })"
    />
    <NumberField
      :label="t('die')"
      :min="1"
      :max="100"
      :model-value="works.die"
      @update:model-value="set({ die: $event })"
    />
    <CheckField
      :label="t('cuts')"
      :model-value="works.cuts"
      @update:model-value="set({ cuts: $event })"
    />
  </div>
  <CheckField
    :label="t('lays')"
    :model-value="works.lasts !== null"
    @update:model-value="set({ lasts: $event ? usualDuration() : null })"
  />
  <template v-if="works.lasts">
    <DurationField :model-value="works.lasts" @update:model-value="set({ lasts: $event })" />
    <EffectFields :model-value="works" @update:model-value="setFigures" />
  </template>
  <div v-for="(condition, index) in works.conditions" :key="index" class="card row top">
    <div class="stack grow">
      <ConditionFields
        :kinds="LAID_BY_ARTS"
        :model-value="condition"
        @update:model-value="set({ conditions: works.conditions.with(index, $event) })"
      />
    </div>
    <DeleteButton
      :name="word(`state.${condition.kind}`)"
      @click="set({ conditions: works.conditions.toSpliced(index, 1) })"
    />
  </div>
  <button
    v-if="works.conditions.length < LAID_BY_ARTS.length"
    type="button"
    class="button plain small start"
    @click="set({ conditions: [...works.conditions, { kind: 'dazed' }] })"
  >
    <Plus :size="14" /> {{ t('addCondition') }}
  </button>
</template>
