<script setup lang="ts">
import { computed } from 'vue'
import type { Means, Repertoire } from '@api/gekokujo/combat'
import type { HeroView } from '@api/gekokujo/sheet'
import { translator } from '@renderer/i18n'
import { bonusesOf } from '@rules/gekokujo/item'
import { effectIn } from '@rules/gekokujo/move-effect'
import { describeMove, meansName } from '@wording/gekokujo/combat'
import { describeBonuses } from '@wording/gekokujo/describe'
import { describeFigures } from '@wording/play/effect'
import { markedName } from '../item/marks'
import { t } from './texts'

const { hero, means, skills } = defineProps<{
  hero: HeroView
  means: Means
  skills: Repertoire['skills']
}>()

const figures = computed(() => {
  const { id, kind, move, marks } = means
  const weapon = kind === 'weapon' && hero.items.find((item) => item.id === id)
  const laid = move.effect && describeFigures(translator, effectIn(move.effect))
  const parts = [
    describeMove(translator, move, skills) + (laid ? ` (${laid})` : ''),
    weapon && describeBonuses(translator, bonusesOf(weapon)),
    weapon && marks?.condition === 'damaged' && t('scaled.damagedWeapon'),
  ]
  return parts.filter(Boolean).join(', ') || t('undescribed')
})
</script>

<template>
  <span>
    {{ markedName(meansName(translator, means), means.marks) }}
    <span v-if="means.left !== null" class="quiet nowrap">× {{ means.left }} ·&nbsp;</span>
    <span class="quiet fine">{{ figures }}</span>
  </span>
</template>
