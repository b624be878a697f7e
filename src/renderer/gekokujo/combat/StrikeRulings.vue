<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { FighterView } from '@api/gekokujo/combat'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { markedName } from '../item/marks'
import type { Extras } from './fighter'
import { t } from './texts'

const DEGREES = ['criticalSuccess', 'success', 'failure'] as const
const LOOSE = 'loose'

const { things } = defineProps<{ things?: FighterView['items']; hasSave: boolean }>()
const extras = defineModel<Extras>({ required: true })

const itemId = computed({
  get: () =>
    extras.value.item ? ('id' in extras.value.item ? extras.value.item.id : LOOSE) : null,
  set(id) {
    const loose = { name: t('looseItem'), durability: 5, mass: 1, damaged: false }
    extras.value.item = id === null ? undefined : id === LOOSE ? loose : { id }
  },
})
const isLight = computed(() => things?.find(({ id }) => id === itemId.value)?.isLight)
</script>

<template>
  <CheckField v-if="things" v-model="extras.free" :label="t('free')" />
  <CheckField
    v-if="hasSave"
    :label="t('resisted')"
    :model-value="extras.resisted ?? false"
    @update:model-value="extras.resisted = $event"
  />
  <div class="fields">
    <SelectField
      v-model="extras.ruling.degree"
      :label="t('degree')"
      :options="[
        { value: null, label: t('byDice') },
        ...optionsOf(DEGREES, (degree) => word(`degree.${degree}`)),
      ]"
    />
    <NumberField
      v-model="extras.ruling.amount"
      :label="t('amount')"
      :blank="t('byDice')"
      :max="LIMITS.amount"
    />
    <TextField v-model="extras.ruling.reason" :label="common('reason')" />
    <SelectField
      v-if="things"
      v-model="itemId"
      :label="t('atItem')"
      :options="
        orNone([
          ...things.map(({ id, name, marks }) => ({ value: id, label: markedName(name, marks) })),
          { value: LOOSE, label: t('looseItem') },
        ])
      "
    />
  </div>
  <WarningLine v-if="isLight" class="fine">{{ t('lightItem') }}</WarningLine>
  <div v-if="extras.item && 'name' in extras.item" class="fields">
    <TextField v-model="extras.item.name" required :label="common('name')" />
    <NumberField
      v-model="extras.item.durability"
      :label="word('source.durability')"
      :max="LIMITS.level"
    />
    <NumberField v-model="extras.item.mass" :label="t('mass')" :step="0.1" :max="100_000" />
    <CheckField v-model="extras.item.damaged" :label="t('alreadyDamaged')" />
  </div>
</template>
