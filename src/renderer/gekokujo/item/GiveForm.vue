<script setup lang="ts">
import { computed, ref } from 'vue'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { Item } from '@rules/gekokujo/item'
import { useHeroes } from '../sheet/store'
import { t } from './texts'

const { item, holderId } = defineProps<{ item: Item; holderId: string | null }>()
const emit = defineEmits<{ done: [] }>()
const heroes = useHeroes()

const takers = computed(() =>
  [...optionsByName(heroes.active), { value: null, label: word('baggage') }].filter(
    ({ value }) => value !== holderId,
  ),
)
const bond = computed(() => item.artifact?.bond)
const ownerId = computed(() => (bond.value?.kind === 'personal' ? bond.value.ownerId : undefined))
const first = takers.value.find(({ value }) => value === ownerId.value) ?? takers.value[0]
const [heroId, quantity] = [ref(first?.value ?? null), ref(item.quantity)]
const isAnothers = computed(() => ownerId.value !== undefined && ownerId.value !== heroId.value)

async function give(): Promise<void> {
  if (await act('item.give', { id: item.id, heroId: heroId.value, quantity: quantity.value }))
    emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="give">
    <div class="fields">
      <SelectField v-model="heroId" :label="t('giveTo')" :options="takers" />
      <NumberField
        v-if="item.quantity > 1"
        v-model="quantity"
        :label="t('quantity')"
        :min="1"
        :max="item.quantity"
      />
    </div>
    <WarningLine v-if="isAnothers">{{ t('returnsToOwner') }}</WarningLine>
    <WarningLine v-if="bond?.kind === 'dedicated' && heroId">{{
      t('deityDecides', bond)
    }}</WarningLine>
    <button class="button primary">{{ t('handOver') }}</button>
  </DraftForm>
</template>
