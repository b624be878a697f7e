<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Due } from '@api/kaminohikari/combat'
import type { EncounterView } from '@api/play/encounter'
import type { FightView } from '@api/play/fight'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import FightFrame from '@renderer/play/fight/FightFrame.vue'
import { useField } from '@renderer/play/fight/store'
import ShareFight from '@renderer/story/post/ShareFight.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { FEET_PER_HEX } from '@rules/kaminohikari/turns'
import WoundOffer from '../wounds/WoundOffer.vue'
import FighterLine from './FighterLine.vue'
import FighterPanel from './FighterPanel.vue'
import { t } from './texts'

const { fight } = defineProps<{ fight: FightView; encounter: EncounterView }>()
const field = useField()
const { data: combat } = useQuery('clash.get', { fightId: fight.id })

const fighters = computed(() =>
  (combat.value?.fighters ?? []).flatMap((fighter) => {
    const combatant = fight.combatants.find(({ id }) => id === fighter.id)
    return combatant ? { ...combatant, ...fighter } : []
  }),
)
const selected = computed(() => fighters.value.find(({ id }) => id === field.selectedId))
const { data: steps } = useQuery('clash.reach', () => selected.value && { id: selected.value.id })
const reach = computed(() =>
  (steps.value ?? []).map((step) => ({
    ...step,
    near: step.cost <= (selected.value?.pointsLeft ?? 0),
  })),
)
const standings = computed(() =>
  Object.fromEntries(
    fighters.value.map(({ id, heroId, state: { dying, doomed } }) => [
      id,
      { health: null, down: dying, awaitsFate: heroId ? doomed : dying, inHiding: false },
    ]),
  ),
)

const offers = computed(() =>
  fighters.value
    .filter(({ fate, state }) => !fate && !state.dying)
    .flatMap((character) =>
      character.state.wounds.flatMap((wound, index) =>
        wound.unjudged ? { character, wound, index } : [],
      ),
    ),
)

// A new round puts its quickest fighter in hand.
watch(
  () => combat.value?.round,
  () =>
    field.select(
      (fighters.value.find(({ pointsLeft }) => pointsLeft > 0) ?? fighters.value[0])?.id ?? '',
    ),
)

const measure = (hexes: number, cost?: number) =>
  t('feet', { n: hexes * FEET_PER_HEX }) + (cost ? `, ${word('points', { n: cost })}` : '')
const labelOf = ({ combatantId, kind, detail, name = '' }: Due) =>
  `${fighters.value.find(({ id }) => id === combatantId)?.name}: ${t(`due.${kind}`, { name, detail: translator.dice(detail) })}`
</script>

<template>
  <FightFrame
    :fight
    :encounter
    :standings
    :reach
    :measure
    @move="(id, to) => act('clash.act', { id, action: { kind: 'move', to } })"
  >
    <template #share><ShareFight :id="fight.id" /></template>
    <template #turn>
      <RollButton
        :primary="fight.round === 0"
        @roll="act('clash.next', { fightId: fight.id }, $event)"
        >{{ t(fight.round > 0 ? 'next' : 'begin') }}</RollButton
      >
    </template>
    <template #roster>
      <FighterLine v-for="fighter in fighters" :key="fighter.id" :fighter :fighters />
      <section
        v-if="fight.round > 0 && !encounter.outcome && combat?.due.length"
        class="card stack tight fine"
        :aria-label="t('roundEnd')"
      >
        <h3>{{ t('roundEnd') }}</h3>
        <CheckField
          v-for="due in combat.due"
          :key="due.combatantId + due.id"
          :label="labelOf(due)"
          :disabled="due.done"
          :model-value="due.done"
          @click.prevent="due.done || act('clash.settle', { id: due.combatantId, dueId: due.id })"
        />
      </section>
    </template>
    <template #prompts>
      <WoundOffer v-for="offer in offers" :key="offer.character.id + offer.index" v-bind="offer" />
    </template>
    <template v-if="selected" #actions
      ><FighterPanel :key="selected.id" :fight :fighter="selected" :fighters
    /></template>
  </FightFrame>
</template>
