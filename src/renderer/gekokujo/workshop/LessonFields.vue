<script setup lang="ts">
import type { HeroView } from '@api/gekokujo/sheet'
import type { Lesson } from '@api/gekokujo/workshop'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { useQuery } from '@renderer/calls/queries'
import FailureLine from '@renderer/ui/FailureLine.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import AbilityFields from '../skill/AbilityFields.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const lesson = defineModel<Lesson>({ required: true })

const { data: warnings, error } = useQuery('workshop.quoteLesson', () => {
  const { skillId, ability } = lesson.value
  const { kind, name, level } = ability
  return skillId ? { heroId: hero.id, skillId, kind, name, level } : undefined
})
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
    <FailureLine :failure="error" />
    <WarningLine v-for="warning in warnings" :key="warning.kind">
      {{ t(`warning.${warning.kind}`, warning) }}
      <RuleLink v-if="warning.kind === 'noCasts'" rule="castDivisor" />
    </WarningLine>
    <p class="quiet fine">{{ t('lessonHint') }}</p>
  </div>
</template>
