<script setup lang="ts">
import { word } from '@renderer/i18n'
import RosterRow from '@renderer/play/fight/RosterRow.vue'
import StateChips from '../sheet/StateChips.vue'
import type { Clasher } from './clasher'
import { t } from './texts'

defineProps<{ clasher: Clasher; cast: Clasher[] }>()
</script>

<template>
  <RosterRow :combatant="clasher">
    <template #turn>
      <span
        class="warn nowrap fine"
        role="img"
        :aria-label="t('left', { n: clasher.pointsLeft, max: clasher.stats.speed.value })"
        >{{ clasher.pointsLeft }}/{{ clasher.stats.speed.value }}</span
      >
    </template>
    <StateChips :character="clasher">
      <b v-if="clasher.order !== null" class="chip" :title="word('use.initiative')">{{
        clasher.order
      }}</b>
      <span v-if="clasher.stance !== 'basic'" class="chip ally">{{
        word(`stance.${clasher.stance}`)
      }}</span>
      <span v-if="clasher.pending" class="chip warn"
        >… {{ word('points', { n: clasher.pending.owed }) }}</span
      >
      <span v-if="clasher.counterAt" class="chip good">{{ t('mayCounter') }}</span>
      <span v-if="clasher.focus === 'ready'" class="chip good">{{ t('focused') }}</span>
      <span v-if="clasher.wardId" class="chip"
        ><span class="clip">{{
          t('guards', { name: cast.find(({ id }) => id === clasher.wardId)?.name ?? '' })
        }}</span></span
      >
    </StateChips>
  </RosterRow>
</template>
