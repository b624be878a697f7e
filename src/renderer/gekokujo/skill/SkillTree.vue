<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import type { Skill } from '@rules/gekokujo/hero'
import CheckForm from '../rolls/CheckForm.vue'
import SkillBranch from './SkillBranch.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const level = ref(1)

/** Each skill follows the one that it stacks with, and knows the whole line above it. */
function branchesUnder(above: string[]): { skill: Skill; line: string[] }[] {
  return hero.build.skills
    .filter(({ parentId }) => parentId === (above.at(-1) ?? null))
    .flatMap((skill) => [
      { skill, line: [...above, skill.id] },
      ...branchesUnder([...above, skill.id]),
    ])
}
const branches = computed(() => branchesUnder([]))
</script>

<template>
  <section class="card stack tight" :aria-label="t('skills')">
    <div class="row">
      <h3 class="grow">{{ t('skills') }}</h3>
      <PopoverButton class="small plain" :label="t('untrained')"
        ><CheckForm :hero :skill-ids="[]"
      /></PopoverButton>
    </div>
    <div class="ruled">
      <SkillBranch v-for="{ skill, line } in branches" :key="skill.id" :hero :skill :line />
    </div>
    <QuickAdd
      :label="t('newSkill')"
      :add="(name) => act('skill.add', { heroId: hero.id, name, level })"
    >
      <NumberField
        v-model="level"
        class="narrow"
        bare
        :label="t('skillLevel')"
        :title="t('skillLevel')"
        :max="LIMITS.level"
      />
    </QuickAdd>
  </section>
</template>
