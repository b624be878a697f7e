<script setup lang="ts" generic="Target extends string">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { MAX_MODIFIER, MAX_MODIFIERS } from '@api/play/effect'
import { translator } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Modifier } from '@rules/effect'
import { sourceName } from '@wording/base/names'
import { useGame } from '../game'
import { t } from './texts'

const modifiers = defineModel<Modifier<Target>[]>({ required: true })
const { effects } = useGame()
const skills = effects.useSkillNames()
const nameOf = (target: string) => sourceName(translator, target)
const targets = computed(() => optionsOf(effects.targets as Target[], nameOf))
const isOfRolls = (target: string) => effects.rollTargets.includes(target)

/** A skill that nobody has any more is still offered where it was chosen. */
const skillOptions = (chosen = '') => [
  { value: '', label: t('anySkill') },
  ...optionsOf([...new Set([...skills.value, chosen])].filter(Boolean), (name) => name),
]

function set(index: number, { skill, ...modifier }: Modifier<Target>): void {
  const narrowed = skill && isOfRolls(modifier.target) ? { skill } : {}
  modifiers.value = modifiers.value.with(index, { ...modifier, ...narrowed })
}

function add(): void {
  modifiers.value = [...modifiers.value, { target: effects.targets[0] as Target, value: 1 }]
}
</script>

<template>
  <div v-for="(modifier, index) in modifiers" :key="index" class="row top">
    <SelectField
      class="grow"
      bare
      :label="t('modifies')"
      :options="targets"
      :model-value="modifier.target"
      @update:model-value="set(index, { ...modifier, target: $event })"
    />
    <SelectField
      v-if="isOfRolls(modifier.target)"
      class="grow"
      bare
      :label="t('skill')"
      :options="skillOptions(modifier.skill)"
      :model-value="modifier.skill ?? ''"
      @update:model-value="set(index, { ...modifier, skill: $event })"
    />
    <NumberField
      class="narrow"
      bare
      :label="t('by')"
      :min="-MAX_MODIFIER"
      :max="MAX_MODIFIER"
      :model-value="modifier.value"
      @update:model-value="set(index, { ...modifier, value: $event })"
    />
    <DeleteButton
      :name="nameOf(modifier.target)"
      @click="modifiers = modifiers.toSpliced(index, 1)"
    />
  </div>
  <button
    v-if="modifiers.length < MAX_MODIFIERS"
    type="button"
    class="button plain small start"
    @click="add"
  >
    <Plus :size="14" /> {{ t('addModifier') }}
  </button>
</template>
