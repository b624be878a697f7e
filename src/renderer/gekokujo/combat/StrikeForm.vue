<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { Means, Strike } from '@api/gekokujo/combat'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { useField } from '@renderer/play/fight/store'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Move } from '@rules/gekokujo/fighter'
import { meansName } from '@wording/gekokujo/combat'
import type { Fighting } from './fighter'
import MoveFields from './MoveFields.vue'
import StrikeOdds from './StrikeOdds.vue'
import StrikeRulings from './StrikeRulings.vue'
import { t } from './texts'

const { fighter, fighters } = defineProps<{ fighter: Fighting; fighters: Fighting[] }>()
const field = useField()
const noExtras = (): Pick<Strike, 'ruling' | 'free' | 'item'> => ({
  free: false,
  ruling: { degree: null, amount: null, reason: '' },
})
const [chosenId, changed, extras] = [ref(''), ref<Move>(), ref(noExtras())]

const means = computed(
  () => fighter.means.find(({ id }) => id === chosenId.value) ?? fighter.means[0],
)
watch(
  () => means.value?.id,
  () => (changed.value = undefined),
)
const move = computed(() => changed.value ?? means.value?.move)
const fighterOf = (id?: string | null) => fighters.find((each) => each.id === id)

const strike = computed(() => {
  const [{ targetIds }, meansId] = [field, means.value?.id]
  if (!meansId || (targetIds.length === 0 && !extras.value.item)) return undefined
  return { id: fighter.id, meansId, move: move.value, targetIds, ...extras.value }
})
const { data: odds, error } = useQuery('tactics.odds', strike)

const labelOf = (each: Means) =>
  each.left === null
    ? meansName(translator, each)
    : t('usesLeft', { name: meansName(translator, each), n: each.left })

async function roll(options: CallOptions): Promise<void> {
  if (strike.value && (await act('tactics.strike', strike.value, options)))
    extras.value = noExtras()
}
</script>

<template>
  <DraftForm v-if="means && move" class="stack">
    <div class="row">
      <SelectField
        class="grow"
        bare
        :label="t('means')"
        :options="fighter.means.map((each) => ({ value: each.id, label: labelOf(each) }))"
        :model-value="means.id"
        @update:model-value="chosenId = $event"
      />
      <RollButton primary :disabled="!strike" @roll="roll">{{
        t(move.attack ? 'strike' : 'cast')
      }}</RollButton>
    </div>
    <div class="card stack">
      <StrikeOdds
        v-for="each in odds"
        :key="each.id ?? ''"
        :odds="each"
        :name="fighterOf(each.id)?.name ?? t('atItem')"
      />
      <p v-if="!strike" class="quiet fine">{{ t('pickTarget') }}</p>
      <FailureLine :failure="error" />
    </div>
    <details :key="means.id" :open="means.kind !== 'own'">
      <summary class="quiet">{{ t('how') }}</summary>
      <div class="stack">
        <MoveFields
          :skills="fighter.skills"
          :name="meansName(translator, means)"
          :model-value="move"
          @update:model-value="changed = $event"
        />
      </div>
    </details>
    <details>
      <summary class="quiet">{{ t('rulings') }}</summary>
      <div class="stack">
        <StrikeRulings v-model="extras" :holder="fighterOf(field.targetIds[0])" />
      </div>
    </details>
  </DraftForm>
</template>
