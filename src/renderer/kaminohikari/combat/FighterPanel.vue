<script setup lang="ts">
import { computed, ref } from 'vue'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import CombatantHeader from '@renderer/play/fight/CombatantHeader.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { DERIVED } from '@rules/kaminohikari/stats'
import { STANCES } from '@rules/kaminohikari/turns'
import { actionName } from '@wording/kaminohikari/fight-log'
import PoolForm from '../rolls/PoolForm.vue'
import ConditionList from '../sheet/ConditionList.vue'
import WoundList from '../sheet/WoundList.vue'
import AttackForm from './AttackForm.vue'
import type { Fighter } from './fighter'
import OtherActions from './OtherActions.vue'
import { t } from './texts'

const TABS = ['attack', 'roll', 'state', 'other'] as const

const { fighter, fighters } = defineProps<{
  fighter: Fighter
  fighters: Fighter[]
  round: number
}>()
const { id } = fighter
const tab = ref<(typeof TABS)[number]>('attack')
const others = computed(() => fighters.filter((each) => each.id !== id))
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
      ><ExplainedNumber topic="sheet" :figure="fighter.stats[stat]" />
    </span>
  </p>
  <button v-if="equalsAhead.length > 0" class="button small start" @click="goFirst">
    {{ t('goFirst') }}
  </button>
  <SelectField
    class="inline"
    :label="word('source.stance')"
    :disabled="round === 0"
    :options="
      optionsOf(
        STANCES.filter((each) => fighter.stances.includes(each)),
        (each) => word(`stance.${each}`),
      )
    "
    :model-value="fighter.stance"
    @update:model-value="act('clash.setStance', { id, stance: $event })"
  />
  <div v-if="fighter.pending" class="card stack tight">
    <p>
      {{
        t('pending', {
          what: actionName(translator, fighter.pending.action.kind),
          owed: word('points', { n: fighter.pending.owed }),
        })
      }}
    </p>
    <div class="row wrap">
      <RollButton
        primary
        :disabled="fighter.pointsLeft === 0"
        @roll="act('clash.resume', { id }, $event)"
        >{{ t('resume') }}</RollButton
      >
      <button class="button small" @click="act('clash.breakOff', { id, overrule: true })">
        {{ t(fighter.pending.breakable ? 'breakOff' : 'overrule') }}
      </button>
    </div>
  </div>
  <SegmentedChoice
    v-model="tab"
    small
    :label="t('tabs')"
    :options="optionsOf(TABS, (each) => t(`tab.${each}`))"
  />

  <template v-if="tab === 'attack'"
    ><AttackForm v-if="!fighter.pending || fighter.counterAt" :fighter :fighters
  /></template>
  <PoolForm
    v-else-if="tab === 'roll'"
    :character="fighter"
    :rivals="others"
    :can-focus="fighter.focus === 'ready'"
  />
  <template v-else-if="tab === 'state'">
    <WoundList :character="fighter" />
    <ConditionList :character="fighter" :others />
    <p v-if="fighter.state.wounds.some(({ part }) => part && part !== 'torso')" class="quiet fine">
      {{ t('placeHint') }}
    </p>
  </template>
  <OtherActions v-else :fighter :fighters />
</template>
