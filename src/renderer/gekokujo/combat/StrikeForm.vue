<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { Entry } from '@api/base/entries'
import type { FighterView, Means, Repertoire } from '@api/gekokujo/combat'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { Move } from '@rules/gekokujo/fighter'
import { meansName } from '@wording/gekokujo/combat'
import { markedName } from '../item/marks'
import type { Extras } from './fighter'
import MoveFields from './MoveFields.vue'
import StrikeOdds from './StrikeOdds.vue'
import StrikeRulings from './StrikeRulings.vue'
import { t } from './texts'

const { actor, allyIds, onStruck } = defineProps<{
  /** A token, or a hero outside a fight. */
  actor: Repertoire & { id: string; name: string }
  allyIds: string[]
  /** The things of the first target; none are given outside a fight. */
  things?: FighterView['items']
  /** How to choose a target. */
  hint: string
  /** Not an event, since the last potion takes its form away with it. */
  onStruck?: (entry: Entry<'strike'>) => void
}>()
const targetIds = defineModel<string[]>('targetIds', { required: true })
const noExtras = (): Extras => ({ free: false, ruling: { degree: null, amount: null, reason: '' } })
const [chosenId, changed, extras] = [ref(''), ref<Move>(), ref(noExtras())]

const means = computed(() => actor.means.find(({ id }) => id === chosenId.value) ?? actor.means[0])
watch(
  () => means.value?.id,
  (_, before) => {
    changed.value = undefined
    // The patient of the last potion is no target for the sword that takes its place.
    if (!actor.means.some(({ id }) => id === before)) targetIds.value = []
  },
)
const move = computed(() => changed.value ?? means.value?.move)
const isForAlly = computed(() => move.value?.kind === 'healing')
const hurtsAlly = computed(
  () =>
    move.value?.dice &&
    move.value.kind !== 'healing' &&
    targetIds.value.some((id) => allyIds.includes(id)),
)

const strike = computed(() => {
  const meansId = means.value?.id
  if (!meansId || (targetIds.value.length === 0 && !extras.value.item)) return undefined
  return { id: actor.id, meansId, move: move.value, targetIds: targetIds.value, ...extras.value }
})
const { data: odds, error } = useQuery('tactics.odds', strike)
const isHarmless = computed(() => {
  const { dice, effect } = move.value ?? {}
  const isBare = !dice && !effect && !extras.value.item
  return isBare && odds.value?.every(({ expected }) => !expected)
})

function labelOf(each: Means): string {
  const name = markedName(meansName(translator, each), each.marks)
  return each.left === null ? name : t('usesLeft', { name, n: each.left })
}

async function roll(options: CallOptions): Promise<void> {
  const [input, used] = [strike.value, means.value]
  const done = input?.move && used && (await act('tactics.strike', input, options))
  if (!done || !input.move) return
  extras.value = noExtras()
  const deed = { who: actor.name, means: used, harm: input.move.kind, reason: input.ruling.reason }
  onStruck?.({ kind: 'strike', ...deed, ...done.value })
}
</script>

<template>
  <DraftForm v-if="means && move" class="stack">
    <div class="row">
      <SelectField
        v-if="actor.means.length > 1"
        class="grow"
        bare
        :label="t('means')"
        :options="actor.means.map((each) => ({ value: each.id, label: labelOf(each) }))"
        :model-value="means.id"
        @update:model-value="chosenId = $event"
      />
      <b v-else class="grow">{{ labelOf(means) }}</b>
      <RollButton primary :disabled="!strike" @roll="roll">{{
        t(move.attack ? 'strike' : 'cast')
      }}</RollButton>
    </div>
    <div class="card stack">
      <StrikeOdds v-for="each in odds" :key="each.id ?? ''" :odds="each" />
      <p v-if="!strike" class="quiet fine">{{ things && isForAlly ? t('pickAlly') : hint }}</p>
      <p v-if="means.isPacked" class="quiet fine">{{ t('packed') }}</p>
      <WarningLine v-if="means.left === 0" class="fine">{{ t('usedUp') }}</WarningLine>
      <WarningLine v-if="hurtsAlly" class="fine">{{ t('hurtsAlly') }}</WarningLine>
      <WarningLine v-if="isHarmless" class="fine">{{ t('harmless') }}</WarningLine>
      <FailureLine :failure="error" />
    </div>
    <details
      :key="means.id"
      :open="things ? means.kind !== 'own' : !means.move.dice && !means.move.effect"
    >
      <summary class="quiet">{{ t('how') }}</summary>
      <div class="stack">
        <MoveFields
          :skills="actor.skills"
          :purses="actor.purses"
          :aim="means.aim"
          :save-skill-ids="means.saveSkillIds"
          :is-own="means.kind === 'own'"
          :name="meansName(translator, means)"
          :model-value="move"
          @update:model-value="changed = $event"
        />
      </div>
    </details>
    <details>
      <summary class="quiet">{{ t(things ? 'rulings' : 'overrule') }}</summary>
      <div class="stack">
        <StrikeRulings v-model="extras" :things :has-save="move.save !== null" />
      </div>
    </details>
  </DraftForm>
</template>
