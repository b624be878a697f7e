<script setup lang="ts">
import { computed, watch } from 'vue'
import type { EncounterView } from '@api/play/encounter'
import type { FightView } from '@api/play/fight'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import FightFrame from '@renderer/play/fight/FightFrame.vue'
import { useField } from '@renderer/play/fight/store'
import ShareFight from '@renderer/story/post/ShareFight.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import FighterLine from './FighterLine.vue'
import FighterPanel from './FighterPanel.vue'
import { t } from './texts'

const { fight } = defineProps<{ fight: FightView; encounter: EncounterView }>()
const field = useField()
const { data: combat } = useQuery('tactics.get', { fightId: fight.id })

const fighters = computed(() =>
  (combat.value?.fighters ?? []).flatMap((fighter) => {
    const combatant = fight.combatants.find(({ id }) => id === fighter.id)
    return combatant ? { ...combatant, ...fighter } : []
  }),
)
const selected = computed(() => fighters.value.find(({ id }) => id === field.selectedId))
const { data: reach } = useQuery('tactics.reach', () => selected.value && { id: selected.value.id })

const phase = computed(() => (combat.value?.round ? combat.value.phase : undefined))
const waiting = computed(() =>
  fighters.value.filter((each) => each.phase === phase.value && each.actionsLeft > 0),
)
const standings = computed(() =>
  Object.fromEntries(
    fighters.value.map(({ id, hp, stats, stealth }) => [
      id,
      {
        health: hp.value / (stats.maxHp.value || 1),
        down: hp.value === 0,
        awaitsFate: hp.value === 0,
        inHiding: stealth !== null,
      },
    ]),
  ),
)

// A new turn puts its first fighter in hand. The order within it stays the GM's.
watch(
  () => `${combat.value?.round} ${phase.value}`,
  () => {
    const first = waiting.value[0] ?? selected.value ?? fighters.value[0]
    if (first && !waiting.value.some(({ id }) => id === field.selectedId)) field.select(first.id)
  },
)

const measure = (hexes: number, cost?: number) =>
  word('hexes', { n: hexes }) + (cost ? `, ${t('cost', { n: cost })}` : '')
</script>

<template>
  <FightFrame
    :fight
    :encounter
    :standings
    :reach="reach?.map((step) => ({ ...step, near: step.cost === 1 })) ?? []"
    :measure
    @move="(id, to) => act('tactics.move', { id, to })"
  >
    <template #share><ShareFight :id="fight.id" /></template>
    <template #turn>
      <span v-if="waiting.length > 0" class="quiet fine clip">{{
        t('waiting', { names: translator.list(waiting.map(({ name }) => name)) })
      }}</span>
      <CheckField
        class="nowrap"
        :label="t('ambush')"
        :model-value="combat?.ambush ?? false"
        @update:model-value="act('tactics.setAmbush', { fightId: fight.id, ambush: $event })"
      />
      <button
        class="button"
        :class="{ primary: waiting.length === 0 }"
        @click="act('tactics.next', { fightId: fight.id })"
      >
        {{ t(fight.round > 0 ? 'next' : 'begin') }}
      </button>
    </template>
    <template #roster>
      <template v-for="[name, inPhase] in Map.groupBy(fighters, (each) => each.phase)" :key="name">
        <h3 :class="{ warn: name === phase }" :aria-current="name === phase">
          {{ word(`phase.${name}`) }}
        </h3>
        <FighterLine v-for="fighter in inPhase" :key="fighter.id" :fighter />
      </template>
    </template>
    <template v-if="selected" #actions
      ><FighterPanel :key="selected.id" :fighter="selected" :fighters
    /></template>
  </FightFrame>
</template>

<style scoped>
h3 {
  padding: 6px 6px 0;
}
</style>
