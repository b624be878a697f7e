<script setup lang="ts">
import { computed } from 'vue'
import { word } from '@renderer/i18n'
import RosterRow from '@renderer/play/fight/RosterRow.vue'
import { IMPAIRMENTS, isImpaired } from '@rules/kaminohikari/wounds'
import StateChips from '../sheet/StateChips.vue'
import { figuresOf, nameOf } from '../wounds/names'
import type { Fighter } from './fighter'
import { t } from './texts'

const { fighter } = defineProps<{ fighter: Fighter; fighters: Fighter[] }>()
const impairments = computed(() => IMPAIRMENTS.filter((each) => isImpaired(fighter.state, each)))
</script>

<template>
  <RosterRow :combatant="fighter">
    <template #turn>
      <span
        class="warn nowrap fine"
        role="img"
        :aria-label="t('left', { n: fighter.pointsLeft, max: fighter.stats.speed.value })"
        >{{ fighter.pointsLeft }}/{{ fighter.stats.speed.value }}</span
      >
    </template>
    <StateChips :character="fighter">
      <b v-if="fighter.order !== null" class="chip" :title="word('use.initiative')">{{
        fighter.order
      }}</b>
      <span v-if="fighter.stance !== 'basic'" class="chip ally">{{
        word(`stance.${fighter.stance}`)
      }}</span>
      <span v-if="fighter.pending" class="chip warn"
        >… {{ word('points', { n: fighter.pending.owed }) }}</span
      >
      <span v-if="fighter.counterAt" class="chip good">{{ t('mayCounter') }}</span>
      <span v-if="fighter.focus === 'ready'" class="chip good">{{ t('focused') }}</span>
      <span v-for="each in impairments" :key="each" class="chip" :title="figuresOf(each)">{{
        nameOf(each)
      }}</span>
      <span v-if="fighter.height" class="chip">{{ t('atHeight', { n: fighter.height }) }}</span>
      <span v-if="fighter.wardId" class="chip"
        ><span class="clip">{{
          t('guards', { name: fighters.find(({ id }) => id === fighter.wardId)?.name ?? '' })
        }}</span></span
      >
    </StateChips>
  </RosterRow>
</template>
