<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Changes, Input } from '@api/base/endpoints'
import { MAX_HEIGHT } from '@api/kaminohikari/combat'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { partsOf } from '@rules/kaminohikari/character'
import { has } from '@rules/kaminohikari/conditions'
import { STANCES } from '@rules/kaminohikari/turns'
import type { Fighter } from './fighter'
import { t } from './texts'

const { fighter, fighters } = defineProps<{ fighter: Fighter; fighters: Fighter[] }>()
const { id } = fighter
const comrades = computed(() =>
  fighters.filter(({ side, fate }) => side === fighter.side && fate !== 'dead' && fate !== 'fled'),
)
const other = reactive({ text: '', cost: 1, breakable: true })

async function take(action: Input<'clash.act'>['action']) {
  const done = await act('clash.act', { id, action })
  if (done && 'text' in action && action.kind !== 'speak') other.text = ''
  return done
}
const adjust = (changes: Changes<'clash.adjust'>) => act('clash.adjust', { id, changes })
</script>

<template>
  <button v-if="has(fighter.state, 'prone')" class="button" @click="take({ kind: 'stand' })">
    {{ t('stand') }}
  </button>
  <button v-if="has(fighter.state, 'entangled')" class="button" @click="take({ kind: 'escape' })">
    {{ t('escape') }}
  </button>
  <button
    v-for="{ id: weaponId, name } in partsOf(fighter.build, 'weapon').filter(
      ({ inHand, broken }) => !inHand && !broken,
    )"
    :key="weaponId"
    class="button"
    @click="take({ kind: 'ready', text: name, weaponId })"
  >
    {{ t('pickUp', { name }) }}
  </button>
  <template v-for="patient in comrades" :key="patient.id">
    <button
      v-for="bleed in patient.state.bleeds"
      :key="bleed.id"
      class="button"
      @click="take({ kind: 'bandage', targetId: patient.id, bleedId: bleed.id })"
    >
      {{ t('bandage', { name: patient.name }) }}
    </button>
  </template>
  <QuickAdd :label="t('speak')" :add="(text) => take({ kind: 'speak', text })" />
  <DraftForm class="card stack" @submit="take({ kind: 'other', ...other })">
    <TextField v-model="other.text" required :label="t('otherAction')" />
    <div class="row">
      <NumberField v-model="other.cost" class="short" bare :label="t('cost')" :max="999" />
      <CheckField v-model="other.breakable" :label="t('breakable')" />
    </div>
    <div class="row tight wrap">
      <button class="button small" :disabled="!other.text">
        {{ t('doIt') }}, {{ other.cost }}
      </button>
      <button
        v-for="complex in [false, true]"
        :key="String(complex)"
        type="button"
        class="button small"
        :disabled="!other.text"
        @click="take({ kind: 'ready', text: other.text, complex })"
      >
        {{ t(complex ? 'readyComplex' : 'readySimple') }}
      </button>
    </div>
  </DraftForm>
  <SelectField
    class="inline"
    :label="t('ward')"
    :options="orNone(optionsByName(comrades.filter((each) => each.id !== id)))"
    :model-value="fighter.wardId"
    @update:model-value="act('clash.guard', { id, wardId: $event })"
  />
  <h3>{{ t('byHand') }}</h3>
  <div class="fields" role="group" :aria-label="t('byHand')">
    <NumberField
      :label="t('pointsLeft')"
      :max="990"
      :model-value="fighter.pointsLeft"
      @update:model-value="adjust({ pointsLeft: $event })"
    />
    <NumberField
      :label="word('use.initiative')"
      :max="999"
      :model-value="fighter.initiative ?? 0"
      @update:model-value="adjust({ initiative: $event })"
    />
    <SelectField
      :label="word('source.stance')"
      :options="optionsOf(STANCES, (each) => word(`stance.${each}`))"
      :model-value="fighter.stance"
      @update:model-value="adjust({ stance: $event })"
    />
    <NumberField
      :label="t('height')"
      :min="-MAX_HEIGHT"
      :max="MAX_HEIGHT"
      :model-value="fighter.height"
      @update:model-value="adjust({ height: $event })"
    />
    <CheckField
      :label="t('concentrating')"
      :model-value="fighter.concentrating"
      @update:model-value="adjust({ concentrating: $event })"
    />
  </div>
</template>
