<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FightView } from '@api/play/fight'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import EffectList from '@renderer/play/effect/EffectList.vue'
import CombatantHeader from '@renderer/play/fight/CombatantHeader.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { partsOf } from '@rules/kaminohikari/character'
import { DERIVED } from '@rules/kaminohikari/stats'
import { STANCES } from '@rules/kaminohikari/turns'
import ArtTab from '../art/ArtTab.vue'
import PoolForm from '../rolls/PoolForm.vue'
import ConditionList from '../sheet/ConditionList.vue'
import WoundList from '../sheet/WoundList.vue'
import AttackForm from './AttackForm.vue'
import CarriedCard from './CarriedCard.vue'
import type { Fighter } from './fighter'
import OtherActions from './OtherActions.vue'
import { t } from './texts'

const TABS = ['attack', 'art', 'roll', 'state', 'other'] as const

const { fighter, fighters } = defineProps<{
  fighter: Fighter
  fighters: Fighter[]
  fight: FightView
}>()
const { id } = fighter
const tab = ref<(typeof TABS)[number]>('attack')
const others = computed(() => fighters.filter((each) => each.id !== id))
const allies = computed(() =>
  others.value.filter(({ side, fate }) => side === fighter.side && !fate),
)
const styles = computed(() => partsOf(fighter.build, 'style'))
const equalsAhead = computed(() =>
  fighters
    .slice(0, fighters.indexOf(fighter))
    .filter(({ order }) => order !== null && order === fighter.order),
)

const goFirst = () =>
  act('clash.adjust', {
    id,
    changes: { precedence: Math.max(...fighters.map(({ precedence }) => precedence)) + 1 },
  })
</script>

<template>
  <CombatantHeader :combatant="fighter" />
  <p class="row wrap fine">
    <span v-for="stat in DERIVED" :key="stat" class="nowrap">
      <span class="quiet">{{ word(`source.${stat}`) }}&nbsp;</span
      ><template v-if="stat === 'speed'">{{ fighter.pointsLeft }}/</template
      ><ExplainedNumber
        topic="sheet"
        :figure="stat === 'defence' ? fighter.defence : fighter.stats[stat]"
      />
    </span>
  </p>
  <button v-if="equalsAhead.length > 0" class="button small start" @click="goFirst">
    {{ t('goFirst') }}
  </button>
  <SelectField
    class="inline"
    :label="word('source.stance')"
    :disabled="fight.round === 0"
    :options="
      optionsOf(
        STANCES.filter((each) => fighter.stances.includes(each)),
        (each) => word(`stance.${each}`),
      )
    "
    :model-value="fighter.stance"
    @update:model-value="act('clash.setStance', { id, stance: $event })"
  />
  <SelectField
    v-if="styles.length > 0"
    class="inline"
    :label="word('source.style')"
    :options="orNone(optionsByName(styles))"
    :model-value="fighter.styleId"
    @update:model-value="act('clash.choose', { id, changes: { styleId: $event } })"
  />
  <CheckField
    v-if="fighter.focus === 'ready'"
    class="fine"
    :label="t('pledge')"
    :model-value="fighter.focusPledged ?? false"
    @update:model-value="act('clash.adjust', { id, changes: { focusPledged: $event } })"
  />
  <CarriedCard v-if="fighter.pending" :fight :fighter :fighters :carried="fighter.pending" />
  <SegmentedChoice
    v-model="tab"
    small
    :label="t('tabs')"
    :options="optionsOf(TABS, (each) => t(`tab.${each}`))"
  />

  <template v-if="tab === 'attack'"
    ><AttackForm v-if="!fighter.pending || fighter.counterAt" :fighter :fighters :allies
  /></template>
  <ArtTab v-else-if="tab === 'art'" :fighter />
  <PoolForm
    v-else-if="tab === 'roll'"
    :character="fighter"
    :rivals="others"
    :allies
    :can-focus="fighter.focus === 'ready'"
  />
  <template v-else-if="tab === 'state'">
    <WoundList :character="fighter" :offers="false" />
    <ConditionList :character="fighter" :others />
    <EffectList :id :usual="{ kind: 'rounds', rounds: 3 }" />
  </template>
  <OtherActions v-else :fighter :fighters />
</template>
