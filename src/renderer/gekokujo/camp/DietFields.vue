<script setup lang="ts">
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import type { Diet } from '@api/play/camp'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { RestKind } from '@rules/travel/rest'
import ApproachFields from '../rolls/ApproachFields.vue'
import { USUAL_DIFFICULTY, usualApproach } from '../rolls/blank'
import DifficultyField from '../rolls/DifficultyField.vue'
import { useHeroes } from '../sheet/store'
import { t } from './texts'

const PLAIN = ['ration', 'game', 'none'] as const

const { hero, rest, diets } = defineProps<{
  hero: HeroView
  rest: RestKind
  diets: Partial<Record<string, Diet>>
}>()
const diet = defineModel<Diet | undefined>({ required: true })
const heroes = useHeroes()

const options = computed(() => [
  ...optionsOf(rest === 'long' ? ([...PLAIN, 'forage'] as const) : PLAIN, (kind) =>
    t(`diet.${kind}`),
  ),
  ...heroes
    .inGroup({ id: hero.groupId })
    .filter(({ id }) => id !== hero.id && diets[id]?.kind === 'forage')
    .map(({ id, name }) => ({ value: id, label: t('diet.share', { name }) })),
])

/** A kind of diet, or the id of the forager who shares. */
const choice = computed({
  get: () => (diet.value?.kind === 'share' ? diet.value.foragerId : (diet.value?.kind ?? 'ration')),
  set(chosen) {
    const plain = PLAIN.find((kind) => kind === chosen)
    if (plain) diet.value = { kind: plain }
    else if (chosen !== 'forage') diet.value = { kind: 'share', foragerId: chosen }
    else
      diet.value = {
        kind: 'forage',
        approach: usualApproach(hero, 'survival'),
        difficulty: USUAL_DIFFICULTY,
      }
  },
})
</script>

<template>
  <SelectField v-model="choice" class="inline" :label="t('eats')" :options />
  <ApproachFields v-if="diet?.kind === 'forage'" v-model="diet.approach" :hero>
    <DifficultyField v-model="diet.difficulty" />
  </ApproachFields>
</template>
