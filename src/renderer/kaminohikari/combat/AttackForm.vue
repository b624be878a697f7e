<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { CallOptions } from '@api/base/contract'
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { useField } from '@renderer/play/fight/store'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { bestSkillFor, PLAINLY, type Manner } from '@rules/kaminohikari/attempt'
import { FIST, partsOf } from '@rules/kaminohikari/character'
import { NO_MANOEUVRES } from '@rules/kaminohikari/combat'
import type { Basis } from '@rules/kaminohikari/elements'
import { AIM_RAISES, AIMS } from '@rules/kaminohikari/location'
import MannerFields from '../rolls/MannerFields.vue'
import { t as poolText } from '../rolls/texts'
import { basisOptions, skillOptions } from '../sheet/parts'
import AttackChances from './AttackChances.vue'
import type { Fighter } from './fighter'
import { t } from './texts'

const { fighter, fighters } = defineProps<{ fighter: Fighter; fighters: Fighter[] }>()
const field = useField()
const weapons = computed(() => [
  ...partsOf(fighter.build, 'weapon'),
  { ...FIST, name: word('means.unarmed') },
])
const chosenId = ref('')
const weapon = computed(
  () =>
    weapons.value.find(({ id }) => id === chosenId.value) ??
    weapons.value.find(({ inHand }) => inHand) ??
    FIST,
)
const target = computed(() =>
  fighters.find(({ id }) => id === (field.targetIds.at(-1) ?? fighter.counterAt)),
)
const isCounter = computed(() => target.value?.id === fighter.counterAt)

const blank = () => ({
  manoeuvres: { ...NO_MANOEUVRES },
  focused: false,
  defenceFocused: false,
  partnerId: null as string | null,
  cost: null as number | null,
  hits: null as boolean | null,
  damage: null as number | null,
})
const draft = reactive(blank())
// Only what the GM changed is kept, so the rest follows the weapon and the target.
const [own, theirs] = [
  ref<Partial<Manner & { basis: Basis; bleeds: boolean }>>({}),
  ref<Partial<Manner>>({}),
]
watch(
  () => weapon.value.id,
  () => (own.value = {}),
)
watch(
  () => target.value?.id,
  () => (theirs.value = {}),
)

const action = computed(() => {
  if (!target.value) return undefined
  const { basis = weapon.value.basis, bleeds = weapon.value.cuts, ...manner } = own.value
  const { manoeuvres, focused, defenceFocused, ...optional } = draft
  return {
    kind: 'attack' as const,
    weaponId: weapon.value.id,
    targetId: target.value.id,
    ...{ basis, bleeds, manoeuvres, focused, defenceFocused, counter: isCounter.value },
    manner: { ...PLAINLY, skillId: weapon.value.skillId, ...manner },
    defence: { ...PLAINLY, skillId: bestSkillFor(target.value.build, 'defence'), ...theirs.value },
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== null)),
  }
})
const { data: odds, error } = useQuery(
  'clash.odds',
  () => action.value && { id: fighter.id, action: action.value },
)
const label = computed(() =>
  isCounter.value
    ? t('counter', { name: target.value?.name ?? '' })
    : t('attack', { cost: odds.value?.cost ?? '—' }),
)

async function roll(options: CallOptions): Promise<void> {
  if (action.value && (await act('clash.act', { id: fighter.id, action: action.value }, options)))
    Object.assign(draft, blank())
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
        @update:model-value="chosenId = $event"
      />
      <RollButton primary :disabled="!action" @roll="roll">{{ label }}</RollButton>
    </div>
    <AttackChances v-if="odds && target" :odds :fighter :target />
    <FailureLine :failure="error" />
    <template v-if="action && target">
      <div class="fields">
        <SelectField
          v-model="draft.manoeuvres.aim"
          :label="t('aim')"
          :options="
            optionsOf(
              AIMS,
              (aim) => word(`body.${aim}`) + (AIM_RAISES[aim] ? `, ${AIM_RAISES[aim]}` : ''),
            )
          "
        />
        <NumberField
          v-model="draft.manoeuvres.extraDamage"
          :label="t('extraDamage')"
          :max="MAX_SCORE"
        />
      </div>
      <div class="row tight wrap">
        <button
          v-for="each in ['feint', 'disarm', 'knockdown', 'grapple'] as const"
          :key="each"
          type="button"
          class="button small"
          :aria-pressed="draft.manoeuvres[each]"
          @click="draft.manoeuvres[each] = !draft.manoeuvres[each]"
        >
          {{ t(each, { n: target.build.legs }) }}
        </button>
        <button
          type="button"
          class="button small"
          :aria-pressed="action.bleeds"
          @click="own.bleeds = !action.bleeds"
        >
          {{ t('bleeds') }}
        </button>
      </div>
      <CheckField
        v-if="fighter.focus === 'ready'"
        v-model="draft.focused"
        :label="poolText('focused')"
      />
      <details>
        <summary class="quiet">{{ t('own') }}</summary>
        <MannerFields
          :build="fighter.build"
          :manner="action.manner"
          @change="Object.assign(own, $event)"
        >
          <SelectField
            :label="poolText('basis')"
            :options="basisOptions()"
            :model-value="action.basis"
            @update:model-value="own.basis = $event"
          />
          <SelectField
            :label="word('source.skill')"
            :options="skillOptions(fighter.build)"
            :model-value="action.manner.skillId"
            @update:model-value="own.skillId = $event"
          />
          <SelectField
            v-if="action.manner.combined"
            v-model="draft.partnerId"
            :label="t('partner')"
            :options="
              orNone(
                optionsByName(
                  fighters.filter(({ id, side }) => side === fighter.side && id !== fighter.id),
                ),
              )
            "
          />
        </MannerFields>
      </details>
      <details>
        <summary class="quiet">{{ t('defence') }}</summary>
        <MannerFields
          :build="target.build"
          :manner="action.defence"
          @change="Object.assign(theirs, $event)"
        >
          <SelectField
            :label="word('source.skill')"
            :options="skillOptions(target.build)"
            :model-value="action.defence.skillId"
            @update:model-value="theirs.skillId = $event"
          />
        </MannerFields>
        <CheckField
          v-if="target.focus === 'ready'"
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
