<script setup lang="ts">
import { LIMITS } from '@api/fields'
import type { HeroView } from '@api/hero'
import type { Changes } from '@api/index'
import type { Skill } from '@rules/gekokujo/hero'
import { act, actUndoably } from '../../calls/act'
import { common } from '../../i18n/common'
import NumberField from '../../ui/NumberField.vue'
import { optionsByName } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { t } from './texts'

const { skill } = defineProps<{ hero: HeroView; skill: Skill }>()
const edit = (changes: Changes<'skill.edit'>) => act('skill.edit', { id: skill.id, changes })
</script>

<template>
  <div class="row top">
    <TextField
      class="grow"
      required
      :label="common('name')"
      :model-value="skill.name"
      @update:model-value="edit({ name: $event })"
    />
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
