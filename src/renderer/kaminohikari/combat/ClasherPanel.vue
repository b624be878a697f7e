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
import { actionName } from '@wording/kaminohikari/describe'
import PoolForm from '../rolls/PoolForm.vue'
import ConditionList from '../sheet/ConditionList.vue'
import WoundList from '../sheet/WoundList.vue'
import AttackForm from './AttackForm.vue'
import type { Clasher } from './clasher'
import OtherActions from './OtherActions.vue'
import { t } from './texts'

const TABS = ['attack', 'roll', 'state', 'other'] as const

const { clasher, cast } = defineProps<{ clasher: Clasher; cast: Clasher[]; round: number }>()
const { id } = clasher
const tab = ref<(typeof TABS)[number]>('attack')
const others = computed(() => cast.filter((each) => each.id !== id))
const equalsAhead = computed(() =>
  cast
    .slice(0, cast.indexOf(clasher))
    .filter(({ order }) => order !== null && order === clasher.order),
)

const goFirst = () =>
  act('clash.adjust', {
    id,
    changes: { precedence: Math.max(...cast.map(({ precedence }) => precedence)) + 1 },
  })
</script>

<template>
  <CombatantHeader :combatant="clasher" />
  <p class="row wrap fine">
    <span v-for="stat in DERIVED" :key="stat" class="nowrap">
      <span class="quiet">{{ word(`source.${stat}`) }}&nbsp;</span
      ><template v-if="stat === 'speed'">{{ clasher.pointsLeft }}/</template
      ><ExplainedNumber topic="sheet" :figure="clasher.stats[stat]" />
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
        STANCES.filter((each) => clasher.stances.includes(each)),
        (each) => word(`stance.${each}`),
      )
    "
    :model-value="clasher.stance"
    @update:model-value="act('clash.setStance', { id, stance: $event })"
  />
  <div v-if="clasher.pending" class="card stack tight">
    <p>
      {{
        t('pending', {
          what: actionName(translator, clasher.pending.action.kind),
          owed: word('points', { n: clasher.pending.owed }),
        })
      }}
    </p>
    <div class="row wrap">
      <RollButton
        primary
        :disabled="clasher.pointsLeft === 0"
        @roll="act('clash.resume', { id }, $event)"
        >{{ t('resume') }}</RollButton
      >
      <button class="button small" @click="act('clash.breakOff', { id, overrule: true })">
        {{ t(clasher.pending.breakable ? 'breakOff' : 'overrule') }}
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
    ><AttackForm v-if="!clasher.pending || clasher.counterAt" :clasher :cast
  /></template>
  <PoolForm
    v-else-if="tab === 'roll'"
    :character="clasher"
    :rivals="others"
    :can-focus="clasher.focus === 'ready'"
  />
  <template v-else-if="tab === 'state'">
    <WoundList :character="clasher" />
    <ConditionList :character="clasher" :others />
    <p v-if="clasher.state.wounds.some(({ part }) => part && part !== 'torso')" class="quiet fine">
      {{ t('placeHint') }}
    </p>
  </template>
  <OtherActions v-else :clasher :cast />
</template>
