<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { featuresEarned } from '@rules/gekokujo/advancement'
import type { Skill } from '@rules/gekokujo/hero'
import CheckForm from '../rolls/CheckForm.vue'
import AbilityRow from './AbilityRow.vue'
import NewAbilityForm from './NewAbilityForm.vue'
import SkillEditor from './SkillEditor.vue'
import { t } from './texts'
import TraitRow from './TraitRow.vue'

const { hero, skill } = defineProps<{ hero: HeroView; skill: Skill; line: string[] }>()
const features = computed(() => ({ n: skill.features.length, max: featuresEarned(skill.level) }))
const known = computed(() => ({
  n: skill.abilities.length,
  max: hero.sheet.stats.mindPoints.value,
}))
</script>

<template>
  <div role="group" :aria-label="skill.name" :style="{ marginLeft: `${(line.length - 1) * 18}px` }">
    <div class="row tight">
      <PopoverButton class="choice skill" :label="t('check', { name: skill.name })">
        <template #button>
          <GlyphIcon glyph="die" class="quiet" />
          <b class="clip">{{ skill.name }}</b>
          <b class="warn nowrap">{{ skill.level }}</b>
          <span class="grow end quiet fine nowrap">{{
            features.max > 0 ? t('features', features) : ''
          }}</span>
        </template>
        <CheckForm :hero :skill-ids="line" />
      </PopoverButton>
      <PopoverButton
        v-slot="{ close }"
        square
        :icon="Plus"
        :label="t('addTo', { name: skill.name })"
      >
        <NewAbilityForm :parent-id="skill.id" :hero-id="hero.id" @done="close" />
        <p class="quiet fine">{{ t('known', known) }} · {{ t('features', features) }}</p>
        <QuickAdd
          :label="t('newFeature')"
          :add="(name) => act('trait.add', { heroId: hero.id, skillId: skill.id, name })"
        />
      </PopoverButton>
      <PopoverButton square :icon="Pencil" :label="common('editNamed', { name: skill.name })">
        <SkillEditor :hero :skill />
      </PopoverButton>
    </div>
    <div class="leaves">
      <p v-if="skill.description" class="quiet fine prose">{{ skill.description }}</p>
      <TraitRow v-for="trait in skill.features" :key="trait.id" :trait />
      <AbilityRow
        v-for="ability in skill.abilities"
        :key="ability.id"
        :ability
        :hero-id="hero.id"
      />
    </div>
  </div>
</template>

<style scoped>
:deep(.skill) {
  gap: 8px;
  padding: 3px 4px;
}

.leaves {
  padding-left: 30px;
}
</style>
