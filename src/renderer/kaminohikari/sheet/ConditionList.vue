<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { reactive, watch } from 'vue'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import {
  CONDITION_KINDS,
  USUAL_RANKS,
  WAYS_OUT,
  type Condition,
  type ConditionKind,
} from '@rules/kaminohikari/conditions'
import type { Modifier } from '@rules/kaminohikari/stats'
import { conditionName, describeModifiers } from '@wording/kaminohikari/describe'
import ModifierList from './ModifierList.vue'
import { t } from './texts'

const { character, others = [] } = defineProps<{
  character: CharacterView
  others?: CharacterView[]
}>()
const { id } = character
const blank = (kind: ConditionKind) => ({
  kind,
  name: '',
  rank: USUAL_RANKS[kind] ?? 1,
  modifiers: [] as Modifier[],
  holderId: null as string | null,
})
const draft = reactive(blank('blinded'))
watch(
  () => draft.kind,
  (kind) => Object.assign(draft, blank(kind)),
)

const effectOf = ({ kind, rank, modifiers }: Pick<Condition, 'kind' | 'rank' | 'modifiers'>) =>
  kind === 'own' ? describeModifiers(translator, modifiers) : t(`effect.${kind}`, { n: rank })
</script>

<template>
  <div class="row">
    <h3 class="grow">{{ t('conditions') }}</h3>
    <PopoverButton v-slot="{ close }" class="small" :icon="Plus" :label="t('addCondition')">
      <DraftForm class="stack" @submit="act('condition.add', { id, ...draft }).then(close)">
        <div class="fields">
          <SelectField
            v-model="draft.kind"
            :label="t('condition')"
            :options="optionsOf(CONDITION_KINDS, (kind) => word(`state.${kind}`))"
          />
          <NumberField
            v-if="draft.kind in USUAL_RANKS"
            v-model="draft.rank"
            :label="t('rank')"
            :min="1"
            :max="MAX_SCORE"
          />
          <TextField
            v-if="draft.kind === 'own'"
            v-model="draft.name"
            required
            :label="common('name')"
          />
          <SelectField
            v-if="draft.kind === 'entangled' && others.length > 0"
            v-model="draft.holderId"
            :label="t('holder')"
            :options="orNone(optionsByName(others))"
          />
        </div>
        <ModifierList v-if="draft.kind === 'own'" v-model="draft.modifiers" />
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
