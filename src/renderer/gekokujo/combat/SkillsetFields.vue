<script setup lang="ts">
import type { FighterView } from '@api/gekokujo/combat'
import { word } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Skillset } from '@rules/gekokujo/fighter'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import SkillChips from './SkillChips.vue'
import { t } from './texts'

defineProps<{ skills: FighterView['skills']; isOwn?: boolean }>()
const set = defineModel<Skillset>({ required: true })
</script>

<template>
  <SkillChips
    :skills
    :model-value="set.skillIds"
    @update:model-value="set = { ...set, skillIds: $event }"
  />
  <div class="fields">
    <SelectField
      v-if="skills && !isOwn && set.skillIds.length === 0"
      :label="t('untrained')"
      :options="optionsOf(ATTRIBUTES, (name) => word(`source.${name}`))"
      :model-value="set.attribute"
      @update:model-value="set = { ...set, attribute: $event }"
    />
    <NumberField
      :label="t(skills && !isOwn ? 'modifier' : 'bonus')"
      :min="-999"
      :max="999"
      :model-value="set.modifier"
      @update:model-value="set = { ...set, modifier: $event }"
    />
  </div>
</template>
