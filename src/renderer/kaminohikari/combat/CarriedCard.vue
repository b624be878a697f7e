<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Action } from '@api/kaminohikari/combat'
import type { FightView } from '@api/play/fight'
import { lettered } from '@api/play/fight'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { labelOf } from '@rules/hex/labels'
import type { Carried } from '@rules/kaminohikari/turns'
import { listed } from '@wording/kaminohikari/describe'
import { actionName } from '@wording/kaminohikari/fight-log'
import CarriedArt from '../art/CarriedArt.vue'
import AttackChances from './AttackChances.vue'
import type { Fighter } from './fighter'
import { t } from './texts'

const { fight, fighter, fighters, carried } = defineProps<{
  fight: FightView
  fighter: Fighter
  fighters: Fighter[]
  carried: Carried<Action>
}>()
const { id } = fighter
const target = computed(() => {
  const { action } = carried
  return fighters.find((each) => 'targetId' in action && each.id === action.targetId)
})
const isTicked = ref(false)
const defenceFocused = computed(() => isTicked.value && target.value?.focus === 'ready')
const { data: outlook } = useQuery('clash.carried', () => ({
  id,
  defenceFocused: defenceFocused.value,
}))

const what = computed(() => {
  const { action, text } = carried
  const aim = action.kind === 'move' ? labelOf(lettered(fight), action.to) : target.value?.name
  return listed([actionName(translator, action.kind, text), aim], ' → ')
})
const isStopped = computed(() => outlook.value?.obstacle && !outlook.value.canOverrule)
const resume = computed(() => ({
  id,
  overrule: outlook.value?.canOverrule ?? false,
  defenceFocused: defenceFocused.value,
}))
</script>

<template>
  <section v-if="outlook" class="card stack tight" :aria-label="t('carried')">
    <p>{{ t('pending', { what, owed: word('points', { n: outlook.owed }) }) }}</p>
    <FailureLine :failure="outlook.obstacle" class="fine" />
    <AttackChances
      v-if="outlook.odds && target"
      :odds="{ ...outlook.odds, tooFar: false }"
      :fighter
      :target
    />
    <CarriedArt
      v-if="carried.action.kind === 'art' && !isStopped"
      :character="fighter"
      :action="carried.action"
    />
    <CheckField
      v-if="outlook.odds && target?.focus === 'ready'"
      v-model="isTicked"
      :label="t('targetFocused')"
    />
    <div class="row wrap">
      <RollButton
        v-if="!isStopped"
        :primary="!outlook.obstacle"
        :disabled="fighter.pointsLeft === 0"
        @roll="act('clash.resume', resume, $event)"
        >{{ t(outlook.obstacle ? 'resumeAnyway' : 'resume') }}</RollButton
      >
      <button class="button small" @click="act('clash.breakOff', { id, overrule: true })">
        {{ t(carried.breakable || outlook.obstacle ? 'breakOff' : 'overrule') }}
      </button>
    </div>
  </section>
</template>
