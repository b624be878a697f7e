<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { HeroView } from '@api/gekokujo/sheet'
import { act, actUndoably } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Skill } from '@rules/gekokujo/hero'
import { t } from './texts'

const { skill } = defineProps<{ hero: HeroView; skill: Skill }>()
const edit = (changes: Changes<'skill.edit'>) => act('skill.edit', { id: skill.id, changes })
</script>

<template>
  <div class="row top">
    <NameField :model-value="skill.name" @update:model-value="edit({ name: $event })" />
    <NumberField
      class="narrow"
      :label="common('level')"
      :max="LIMITS.level"
      :model-value="skill.level"
      @update:model-value="edit({ level: $event })"
    />
  </div>
  <SelectField
    :label="t('parent')"
    :options="[
      { value: null, label: common('none') },
      ...optionsByName(hero.build.skills.filter(({ id }) => id !== skill.id)),
    ]"
    :model-value="skill.parentId"
    @update:model-value="edit({ parentId: $event })"
  />
  <TextField
    multiline
    :label="common('description')"
    :model-value="skill.description"
    @update:model-value="edit({ description: $event })"
  />
  <button class="button start" @click="actUndoably('skill.remove', { id: skill.id })">
    {{ common('delete') }}
  </button>
</template>
