<script setup lang="ts">
import { computed } from 'vue'
import type { itemBasics } from '@api/gekokujo/item'
import { readItemForm } from '@formats/gekokujo/typed-item'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { ITEM_TYPES, type ItemDetails } from '@rules/gekokujo/item'
import BonusList from '../skill/BonusList.vue'
import DamageDiceField from './DamageDiceField.vue'
import { t } from './texts'

type ItemBasics = Pick<ItemDetails, keyof typeof itemBasics>

const MASS_KINDS = ['none', 'light', 'number'] as const

const { item } = defineProps<{ item: ItemBasics }>()
const emit = defineEmits<{ edit: [changes: Partial<ItemBasics>] }>()

const massKind = computed({
  get: () => (typeof item.mass === 'number' ? 'number' : item.mass),
  set: (kind) => emit('edit', { mass: kind === 'number' ? 1 : kind }),
})

/** A line in the rule text's form fills every field. */
function paste(event: ClipboardEvent): void {
  const read = readItemForm(event.clipboardData?.getData('text/plain') ?? '')
  if (!read) return
  event.preventDefault()
  const { name, type, characteristic, dice, bonuses, durability, mass } = { ...item, ...read }
  const description = read.description ?? item.description
  emit('edit', { name, type, characteristic, dice, bonuses, durability, mass, description })
}
</script>

<template>
  <div class="stack">
    <div class="fields">
      <TextField
        required
        :label="common('name')"
        :model-value="item.name"
        @update:model-value="$emit('edit', { name: $event })"
        @paste="paste"
      />
      <SelectField
        :label="t('type')"
        :options="optionsOf(ITEM_TYPES, (type) => word(`itemType.${type}`))"
        :model-value="item.type"
        @update:model-value="$emit('edit', { type: $event })"
      />
      <DamageDiceField :item @edit="$emit('edit', $event)" />
      <TextField
        :label="t('characteristic')"
        :model-value="item.characteristic"
        @update:model-value="$emit('edit', { characteristic: $event })"
      />
      <NumberField
        :label="t('durability')"
        :max="99_999"
        :model-value="item.durability"
        @update:model-value="$emit('edit', { durability: $event })"
      />
      <SelectField
        v-model="massKind"
        :label="t('massKind')"
        :options="
          optionsOf(MASS_KINDS, (kind) =>
            kind === 'number' ? t('massNumber') : word(`mass.${kind}`),
          )
        "
      />
      <NumberField
        v-if="typeof item.mass === 'number'"
        :label="word('mass')"
        :step="0.1"
        :max="100_000"
        :model-value="item.mass"
        @update:model-value="$emit('edit', { mass: $event })"
      />
      <slot />
    </div>
    <BonusList
      plain
      :model-value="item.bonuses"
      @update:model-value="$emit('edit', { bonuses: $event })"
    />
    <TextField
      multiline
      :label="common('description')"
      :model-value="item.description"
      @update:model-value="$emit('edit', { description: $event })"
    />
  </div>
</template>
