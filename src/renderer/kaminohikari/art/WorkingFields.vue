<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { MAX_ART_FIGURE, MAX_REACH } from '@api/kaminohikari/working'
import DiceField from '@renderer/base/dice/DiceField.vue'
import { act } from '@renderer/calls/act'
import { isEqual } from '@renderer/calls/merge'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Art } from '@rules/kaminohikari/arts'
import { partsOf } from '@rules/kaminohikari/character'
import { NATURES } from '@rules/kaminohikari/elements'
import { aimOf, ART_AIMS, ART_ROLLS, UPGRADES } from '@rules/kaminohikari/working'
import { basisOptions, skillOptions } from '../sheet/parts'
import OutcomeFields from './OutcomeFields.vue'
import { t } from './texts'

const { character, art } = defineProps<{ character: CharacterView; art: Art }>()
// The sheet works its arts out, but quick edits are merged only with what a query has answered.
const { data: arts } = useQuery('art.list', () => ({ id: character.id }))
const works = computed(() => (arts.value?.find(({ ref }) => isEqual(ref, art.ref)) ?? art).works)
const isMaking = computed(() => art.kind === 'making')
const rolls = computed(() => ART_ROLLS.filter((each) => each !== 'defence' || !isMaking.value))
const counters = computed(() => partsOf(character.build, 'counter'))
const counter = computed(() => counters.value.find(({ id }) => id === art.works.counterId))

const set = (changes: Changes<'art.define'>) =>
  act('art.define', { id: character.id, art: art.ref, changes })
</script>

<template>
  <div class="fields">
    <SelectField
      :label="t('roll')"
      :options="optionsOf(rolls, (each) => word(`artRoll.${each}`))"
      :model-value="works.roll"
      @update:model-value="set({ roll: $event })"
    />
    <NumberField
      v-if="works.roll !== 'none'"
      :label="t(works.roll === 'need' ? 'need' : 'needAlone')"
      :min="1"
      :max="MAX_ART_FIGURE"
      :model-value="works.need"
      @update:model-value="set({ need: $event })"
    />
    <template v-if="works.roll !== 'none'">
      <SelectField
        :label="t('basis')"
        :options="basisOptions()"
        :model-value="works.basis"
        @update:model-value="set({ basis: $event })"
      />
      <SelectField
        :label="word('source.skill')"
        :options="skillOptions(character.build)"
        :model-value="works.skillId"
        @update:model-value="set({ skillId: $event })"
      />
      <SelectField
        v-if="works.roll === 'defence'"
        :label="t('nature')"
        :options="optionsOf(NATURES, (each) => word(`nature.${each}`))"
        :model-value="works.nature"
        @update:model-value="set({ nature: $event })"
      />
    </template>
    <NumberField
      :label="t('speed')"
      :max="MAX_ART_FIGURE"
      :model-value="works.speed"
      @update:model-value="set({ speed: $event })"
    />
    <NumberField
      :label="t('minutes')"
      :min="art.kind === 'ritual' ? 1 : 0"
      :max="LIMITS.minutes"
      :model-value="works.minutes"
      @update:model-value="set({ minutes: $event })"
    />
    <SelectField
      v-if="counters.length > 0"
      :label="t('counter')"
      :options="orNone(optionsByName(counters))"
      :model-value="counter?.id ?? null"
      @update:model-value="set({ counterId: $event })"
    />
    <NumberField
      v-if="counter"
      :label="t('spends')"
      :max="LIMITS.amount"
      :model-value="works.spends"
      @update:model-value="set({ spends: $event })"
    />
    <template v-if="!isMaking">
      <SelectField
        v-if="works.roll !== 'defence'"
        :label="t('aim')"
        :options="optionsOf(ART_AIMS, (each) => word(`artAim.${each}`))"
        :model-value="works.aim"
        @update:model-value="set({ aim: $event })"
      />
      <NumberField
        v-if="aimOf(works) !== 'self'"
        :label="t('reach')"
        :min="1"
        :max="MAX_REACH"
        :model-value="works.reach"
        @update:model-value="set({ reach: $event })"
      />
    </template>
    <SelectField
      v-if="art.kind === 'technique'"
      :label="t('upgrade')"
      :options="optionsOf(UPGRADES, (each) => word(`upgrade.${each}`))"
      :model-value="works.upgrade"
      @update:model-value="set({ upgrade: $event })"
    />
  </div>
  <OutcomeFields v-if="!isMaking" :works @change="set" />
  <DiceField
    v-if="works.roll !== 'none'"
    :label="t('backlash')"
    :placeholder="translator.dice('2d6')"
    :model-value="works.backlash ?? ''"
    @update:model-value="set({ backlash: $event })"
  />
</template>
