<script setup lang="ts">
import type { HeroView } from '@api/gekokujo/sheet'
import type { Lesson } from '@api/gekokujo/workshop'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import AbilityFields from '../skill/AbilityFields.vue'
import { t } from './texts'

defineProps<{ hero: HeroView }>()
const lesson = defineModel<Lesson>({ required: true })
</script>

<template>
  <WarningLine v-if="hero.build.skills.length === 0">{{
    t('noSkills', { name: hero.name })
  }}</WarningLine>
  <div v-else class="stack">
    <SelectField
      v-model="lesson.skillId"
      :label="t('skill')"
      :options="
        hero.build.skills.map(({ id, name, level }) => ({ value: id, label: `${name} (${level})` }))
      "
    />
    <AbilityFields :ability="lesson.ability" @edit="Object.assign(lesson.ability, $event)" />
    <p class="quiet fine">{{ t('lessonHint') }}</p>
  </div>
</template>
