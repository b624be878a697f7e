<script setup lang="ts">
import { Dices, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import OverrideForm from '@renderer/play/roster/OverrideForm.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TermList from '@renderer/ui/TermList.vue'
import { ATTRIBUTES, type Stat } from '@rules/gekokujo/stats'
import CheckForm from '../rolls/CheckForm.vue'
import { t as rollText } from '../rolls/texts'
import { t } from './texts'

const { hero, stat } = defineProps<{ hero: HeroView; stat: Stat }>()
const name = computed(() => word(`source.${stat}`))
const figure = computed(() => hero.sheet.stats[stat])
const attribute = computed(() => ATTRIBUTES.find((each) => each === stat))
const override = computed(() => hero.build.overrides[stat])
const isLowered = computed(() =>
  figure.value.terms.some(({ source }) => source === 'fatigue' || source === 'overload'),
)
</script>

<template>
  <div class="row tight" role="group" :aria-label="name">
    <span class="grow clip">
      <b v-if="!attribute && translator.language === 'ru'" class="quiet">{{
        word(`short.${stat}`)
      }}</b>
      {{ name }}
    </span>
    <PopoverButton
      v-if="stat === 'perception'"
      square
      :icon="Dices"
      :label="rollText('checkOn', { name })"
    >
      <CheckForm :hero :skill-ids="[]" :stat />
    </PopoverButton>
    <b class="nowrap" :class="{ warn: override || isLowered }">
      <span v-if="override" :title="t('overridden')">*</span>
      <span v-else-if="isLowered">↓</span>
      <ExplainedNumber topic="sheet" :figure>
        {{
          stat === 'unarmedDie' && figure.value > 0
            ? translator.dice(`1d${figure.value}`)
            : figure.value
        }}
      </ExplainedNumber>
    </b>
    <PopoverButton v-slot="{ close }" square :icon="Pencil" :label="common('editNamed', { name })">
      <NumberField
        v-if="attribute"
        :label="t('base')"
        :min="1"
        :max="LIMITS.level"
        :model-value="hero.build.attributes[attribute]"
        @update:model-value="
          act('hero.edit', { id: hero.id, changes: { attributes: { [attribute]: $event } } })
        "
      />
      <TermList :figure />
      <OverrideForm
        :max="99_999"
        :set="(value, reason) => act('hero.override', { id: hero.id, target: stat, value, reason })"
        :present="figure.value"
        :override
        @done="close"
      />
    </PopoverButton>
  </div>
</template>
