<script setup lang="ts">
import { computed, toRef } from 'vue'
import type { CallOptions } from '@api/base/contract'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { useField } from '@renderer/play/fight/store'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Manner } from '@rules/kaminohikari/attempt'
import { FIST, partsOf } from '@rules/kaminohikari/character'
import type { Basis } from '@rules/kaminohikari/elements'
import MannerFields from '../rolls/MannerFields.vue'
import { t as poolText } from '../rolls/texts'
import { basisOptions, skillOptions } from '../sheet/parts'
import { useAttackDraft } from './attack-draft'
import AttackChances from './AttackChances.vue'
import type { Fighter } from './fighter'
import ManoeuvreFields from './ManoeuvreFields.vue'
import { t } from './texts'

const { fighter, fighters, allies } = defineProps<{
  fighter: Fighter
  fighters: Fighter[]
  allies: Fighter[]
}>()
const [field, { id }] = [useField(), fighter]
const target = computed(() =>
  fighters.find((each) => each.id === (field.targetIds.at(-1) ?? fighter.counterAt)),
)
const attack = useAttackDraft(
  toRef(() => fighter),
  target,
  toRef(() => allies),
)
const { draft, weapon, partners, partner, action } = attack
const { data: odds, error } = attack.odds

const weapons = computed(() => [
  ...partsOf(fighter.build, 'weapon').filter(({ inHand, broken }) => inHand && !broken),
  { ...FIST, name: word('means.unarmed') },
])
const own = computed(() => draft.own ?? odds.value)
const defence = computed(() => draft.defence ?? odds.value?.defence)
const label = computed(() =>
  action.value?.counter
    ? t('counter', { name: target.value?.name ?? '' })
    : t('attack', { cost: odds.value?.cost ?? '—' }),
)

function changeOwn({ basis, ...changes }: Partial<Manner & { basis: Basis }>): void {
  if (!own.value) return
  draft.own = { basis: basis ?? own.value.basis, manner: { ...own.value.manner, ...changes } }
}

function changeDefence(changes: Partial<Manner>): void {
  if (changes.styleId !== undefined && target.value)
    void act('clash.choose', { id: target.value.id, changes: { styleId: changes.styleId } })
  else if (defence.value) draft.defence = { ...defence.value, ...changes }
}

async function roll(options: CallOptions): Promise<void> {
  if (action.value && (await act('clash.act', { id, action: action.value }, options)))
    attack.reset()
}
</script>

<template>
  <DraftForm class="stack">
    <div class="row wrap">
      <SelectField
        class="grow weapon"
        bare
        :label="t('weapon')"
        :options="optionsByName(weapons)"
        :model-value="weapon.id"
        @update:model-value="act('clash.choose', { id, changes: { weaponId: $event } })"
      />
      <RollButton primary :disabled="!action" @roll="roll">{{ label }}</RollButton>
    </div>
    <FailureLine :failure="error ?? odds?.obstacle" class="fine" />
    <AttackChances v-if="odds && target" :odds :fighter :target />
    <template v-if="target">
      <ManoeuvreFields
        v-model="draft.manoeuvres"
        v-model:disarms-id="draft.disarmsId"
        v-model:breaks="draft.breaks"
        :bleeds="draft.bleeds ?? weapon.cuts"
        :target
        @update:bleeds="draft.bleeds = $event"
      />
      <CheckField
        v-if="fighter.focus === 'ready'"
        v-model="draft.focused"
        :label="poolText('focused')"
      />
      <details>
        <summary class="quiet">{{ t('own') }}</summary>
        <MannerFields
          v-if="own"
          keeps-style
          :build="fighter.build"
          :allies
          :manner="own.manner"
          @change="changeOwn"
        >
          <SelectField
            :label="poolText('basis')"
            :options="basisOptions()"
            :model-value="own.basis"
            @update:model-value="changeOwn({ basis: $event })"
          />
          <SelectField
            :label="word('source.skill')"
            :options="skillOptions(fighter.build)"
            :model-value="own.manner.skillId"
            @update:model-value="changeOwn({ skillId: $event })"
          />
        </MannerFields>
        <SelectField
          v-if="partners.length > 0"
          :label="t('partner')"
          :options="
            partners.map((each) => ({ value: each?.id ?? null, label: each?.name ?? t('alone') }))
          "
          :model-value="partner?.id ?? null"
          @update:model-value="draft.partnerId = $event"
        />
      </details>
      <details>
        <summary class="quiet">{{ t('defence') }}</summary>
        <MannerFields
          v-if="defence"
          :build="target.build"
          :manner="defence"
          @change="changeDefence"
        >
          <SelectField
            :label="word('source.skill')"
            :options="skillOptions(target.build)"
            :model-value="defence.skillId"
            @update:model-value="changeDefence({ skillId: $event })"
          />
        </MannerFields>
        <CheckField
          v-if="target.focus === 'ready' && !odds?.carries"
          v-model="draft.defenceFocused"
          :label="poolText('focused')"
        />
      </details>
      <details>
        <summary class="quiet">{{ t('rulings') }}</summary>
        <div class="fields">
          <NumberField v-model="draft.cost" :label="t('cost')" :blank="t('byRules')" :max="999" />
          <SelectField
            v-model="draft.hits"
            :label="t('hits')"
            :options="[
              { value: null, label: t('byRules') },
              { value: true, label: t('hit') },
              { value: false, label: t('miss') },
            ]"
          />
          <NumberField
            v-model="draft.damage"
            :label="word('source.damage')"
            :blank="t('byRules')"
            :max="9999"
          />
        </div>
      </details>
    </template>
    <p v-else class="quiet fine">{{ t('pickTarget') }}</p>
  </DraftForm>
</template>

<style scoped>
.weapon {
  min-width: 130px;
}
</style>
