<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import ModifierFields from '@renderer/play/effect/ModifierFields.vue'
import { useEffectWords } from '@renderer/play/effect/words'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { optionsByName, orNone } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Duration } from '@rules/effect'
import { needToEnd } from '@rules/kaminohikari/attempt'
import {
  CONDITION_KINDS,
  isFleeting,
  USUAL_RANKS,
  WAYS_OUT,
  type Condition,
  type ConditionKind,
} from '@rules/kaminohikari/conditions'
import type { Modifier } from '@rules/kaminohikari/stats'
import { conditionName, describeModifiers } from '@wording/kaminohikari/describe'
import ConditionFields from './ConditionFields.vue'
import { t } from './texts'

const { character, others = [] } = defineProps<{
  character: CharacterView
  others?: CharacterView[]
}>()
const { id } = character
const { endOf } = useEffectWords()
const chosen = ref<{ kind: ConditionKind; rank?: number; lasts?: Duration }>({ kind: 'blinded' })
const blank = () => ({ name: '', modifiers: [] as Modifier[], holderId: null as string | null })
const details = reactive(blank())
watch(
  () => chosen.value.kind,
  () => Object.assign(details, blank()),
)
const draft = computed(() => ({
  rank: USUAL_RANKS[chosen.value.kind] ?? 1,
  ...chosen.value,
  ...details,
}))

function effectOf({ kind, rank, modifiers, holderId }: Omit<Condition, 'id'>): string {
  if (kind === 'own') return describeModifiers(translator, modifiers)
  // The rank of a fear is its penalty, which is what its line tells.
  const need = kind === 'fear' ? null : needToEnd(character, { kind, rank })
  if (!holderId) return t(`effect.${kind}`, { n: need ?? rank })
  return t('held', { name: others.find((each) => each.id === holderId)?.name ?? t('theHolder') })
}
const endingOf = (condition: Condition) =>
  condition.ends ? endOf({ ends: condition.ends }) : isFleeting(condition) && t('fleeting')
</script>

<template>
  <div class="row">
    <h3 class="grow">{{ t('conditions') }}</h3>
    <PopoverButton v-slot="{ close }" class="small" :icon="Plus" :label="t('addCondition')">
      <DraftForm class="stack" @submit="act('condition.add', { id, ...draft }).then(close)">
        <ConditionFields v-model="chosen" :kinds="CONDITION_KINDS">
          <TextField
            v-if="draft.kind === 'own'"
            v-model="details.name"
            required
            :label="common('name')"
          />
          <SelectField
            v-if="draft.kind === 'entangled' && others.length > 0"
            v-model="details.holderId"
            :label="t('holder')"
            :options="orNone(optionsByName(others))"
          />
        </ConditionFields>
        <ModifierFields v-if="draft.kind === 'own'" v-model="details.modifiers" />
        <p v-else class="quiet fine">{{ effectOf(draft) }}</p>
        <div class="row">
          <button class="button primary">{{ common('add') }}</button>
          <RollButton
            v-if="draft.kind === 'fear'"
            @roll="act('condition.faceFear', { id, rank: draft.rank }, $event).then(close)"
            >{{ t('faceFear') }}</RollButton
          >
        </div>
      </DraftForm>
    </PopoverButton>
  </div>
  <div
    v-for="condition in character.state.conditions"
    :key="condition.id"
    class="row top tight"
    role="group"
    :aria-label="conditionName(translator, condition)"
  >
    <p class="grow">
      <b>{{ conditionName(translator, condition) }}</b>
      <span v-if="endingOf(condition)" class="quiet fine"> · {{ endingOf(condition) }}</span>
      <br />
      <span class="quiet fine">{{ effectOf(condition) }}</span>
    </p>
    <IconButton
      v-if="condition.kind in WAYS_OUT"
      small
      :icon="Dices"
      :label="t('recover')"
      @click="act('condition.recover', { id, conditionId: condition.id })"
    />
    <DeleteButton
      :name="conditionName(translator, condition)"
      @click="act('condition.remove', { id, conditionId: condition.id })"
    />
  </div>
</template>
