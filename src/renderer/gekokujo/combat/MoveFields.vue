<script setup lang="ts">
import type { Repertoire } from '@api/gekokujo/combat'
import DiceField from '@renderer/base/dice/DiceField.vue'
import { standIn } from '@renderer/calls/merge'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { NO_FIGURES } from '@rules/effect'
import { DAMAGE_KINDS } from '@rules/gekokujo/damage'
import {
  SAVE_KINDS,
  UNSKILLED,
  USUAL_COST,
  type Move,
  type Skillset,
} from '@rules/gekokujo/fighter'
import { moveEffectOf } from '@rules/gekokujo/move-effect'
import CostFields from './CostFields.vue'
import MoveEffectFields from './MoveEffectFields.vue'
import SkillChips from './SkillChips.vue'
import SkillsetFields from './SkillsetFields.vue'
import { t } from './texts'

const {
  name,
  aim = UNSKILLED,
  saveSkillIds = [],
  purses = [],
} = defineProps<{
  skills: Repertoire['skills']
  name: string
  purses?: Repertoire['purses']
  /** What a roll to hit starts from. */
  aim?: Skillset
  /** What a save starts from. */
  saveSkillIds?: string[]
  /** Of a stat block, where the modifier is the whole bonus. */
  isOwn?: boolean
}>()
const move = defineModel<Move>({ required: true })
const set = (changes: Partial<Move>) => (move.value = { ...move.value, ...changes })
const blankEffect = () => moveEffectOf({ name, ...NO_FIGURES }, { kind: 'rounds', rounds: 1 })
</script>

<template>
  <div class="fields">
    <DiceField
      :label="t('dice')"
      :placeholder="translator.dice('2d6+3')"
      :model-value="move.dice"
      @update:model-value="set({ dice: $event })"
    />
    <SelectField
      :label="t('harm')"
      :options="optionsOf([...DAMAGE_KINDS, 'healing'] as const, (kind) => word(`harm.${kind}`))"
      :model-value="move.kind"
      @update:model-value="set({ kind: $event, ...($event === 'healing' && { save: null }) })"
    />
  </div>
  <CheckField
    :label="t('rollsToHit')"
    :model-value="move.attack !== null"
    @update:model-value="set({ attack: $event ? aim : null })"
  />
  <SkillsetFields
    v-if="move.attack"
    :skills
    :is-own
    :model-value="move.attack"
    @update:model-value="set({ attack: $event })"
  />
  <div class="fields">
    <SelectField
      :label="t('save')"
      :options="orNone(optionsOf(SAVE_KINDS, (kind) => t(`save.${kind}`)))"
      :model-value="move.save?.kind ?? null"
      @update:model-value="
        set({ save: $event && { skillIds: saveSkillIds, modifier: 0, ...move.save, kind: $event } })
      "
    />
    <NumberField
      v-if="move.save"
      :label="skills ? t('saveModifier') : word('difficulty')"
      :min="-999"
      :max="999"
      :model-value="move.save.modifier"
      @update:model-value="set({ save: { ...move.save, modifier: $event } })"
    />
  </div>
  <SkillChips
    v-if="move.save"
    :skills
    :model-value="move.save.skillIds"
    @update:model-value="set({ save: { ...move.save, skillIds: $event } })"
  />
  <CostFields
    :purses
    :model-value="move.cost ?? standIn(USUAL_COST)"
    @update:model-value="set({ cost: $event })"
  />
  <CheckField
    :label="t('leavesEffect')"
    :model-value="move.effect !== null"
    @update:model-value="set({ effect: $event ? blankEffect() : null })"
  />
  <MoveEffectFields
    v-if="move.effect"
    :model-value="move.effect"
    @update:model-value="set({ effect: $event })"
  />
</template>
