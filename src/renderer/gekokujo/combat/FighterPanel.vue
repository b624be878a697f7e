<script setup lang="ts">
import { ref } from 'vue'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import CombatantHeader from '@renderer/play/fight/CombatantHeader.vue'
import { useField } from '@renderer/play/fight/store'
import CheckField from '@renderer/ui/CheckField.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { FIGHT_STATS } from '@rules/gekokujo/fighter'
import HitPointForm from '../sheet/HitPointForm.vue'
import type { Fighting } from './fighter'
import FighterEffects from './FighterEffects.vue'
import StealthForm from './StealthForm.vue'
import StrikeForm from './StrikeForm.vue'
import { t } from './texts'

const TABS = ['strike', 'stealth', 'effects', 'other'] as const

const { fighter } = defineProps<{ fighter: Fighting; fighters: Fighting[] }>()
const { id } = fighter
const field = useField()
const tab = ref<(typeof TABS)[number]>('strike')
</script>

<template>
  <CombatantHeader :combatant="fighter">
    <CheckField
      v-if="fighter.side === 'enemy'"
      :label="t('boss')"
      :model-value="fighter.boss"
      @update:model-value="act('tactics.adjust', { id, changes: { boss: $event } })"
    />
  </CombatantHeader>
  <p class="row wrap fine stats">
    <span v-for="stat in FIGHT_STATS" :key="stat" class="nowrap">
      <span class="quiet" :title="word(`source.${stat}`)">{{ word(`short.${stat}`) }}&nbsp;</span>
      <template v-if="stat === 'maxHp'"
        ><ExplainedNumber topic="sheet" :figure="fighter.hp" />/</template
      >
      <ExplainedNumber topic="sheet" :figure="fighter.stats[stat]" />
    </span>
    <ExplainedNumber topic="turns" :figure="fighter.actions">{{
      t('left', { n: fighter.actionsLeft, max: fighter.actions.value })
    }}</ExplainedNumber>
  </p>
  <WarningLine v-if="fighter.load === 'double'" class="fine">{{ t('tooLaden') }}</WarningLine>
  <SegmentedChoice
    v-model="tab"
    small
    :label="t('tabs')"
    :options="optionsOf(TABS, (each) => t(`tab.${each}`))"
  />

  <StrikeForm
    v-if="tab === 'strike'"
    v-model:target-ids="field.targetIds"
    :actor="fighter"
    :ally-ids="fighters.filter(({ side }) => side === fighter.side).map((each) => each.id)"
    :things="fighters.find((each) => each.id === field.targetIds[0])?.items ?? []"
    :hint="t('pickTarget')"
  />
  <StealthForm v-else-if="tab === 'stealth'" :fighter :fighters />
  <FighterEffects v-else-if="tab === 'effects'" :fighter :fighters />
  <template v-else>
    <QuickAdd :label="t('otherAction')" :add="(text) => act('tactics.act', { id, text })" />
    <NumberField
      class="inline"
      :label="t('actionsLeft')"
      :max="20"
      :model-value="fighter.actionsLeft"
      @update:model-value="act('tactics.adjust', { id, changes: { actionsLeft: $event } })"
    />
    <HitPointForm :id command="tactics.changeHp" class="card" />
  </template>
</template>

<style scoped>
.stats {
  gap: 2px 12px;
}
</style>
