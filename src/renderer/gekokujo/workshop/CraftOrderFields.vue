<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { HeroView } from '@api/gekokujo/sheet'
import type { CraftOrder } from '@api/gekokujo/workshop'
import { useQuery } from '@renderer/calls/queries'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { typeOfForms } from '@rules/gekokujo/craft-parts'
import { BLANK_ITEM } from '@rules/gekokujo/item'
import BondFields from '../item/BondFields.vue'
import ItemFields from '../item/ItemFields.vue'
import ApproachFields from '../rolls/ApproachFields.vue'
import { blankEnchanting, spellsOf } from './blank'
import EnchantingFields from './EnchantingFields.vue'
import PartPicker from './PartPicker.vue'
import QualityTable from './QualityTable.vue'
import SupplyFields from './SupplyFields.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const order = defineModel<CraftOrder>({ required: true })
const { data: parts } = useQuery('workshop.parts', {})
const partsOf = (wanted: string) => parts.value?.filter(({ kind }) => kind === wanted) ?? []

const { data: quotes } = useQuery('workshop.quote', () => {
  const { materialIds, formIds, approach, enchanting } = order.value
  if (materialIds.length === 0 || formIds.length === 0) return undefined
  return { heroId: hero.id, materialIds, formIds, approach, magical: enchanting !== undefined }
})
const quote = computed(() => quotes.value?.find(({ quality }) => quality === order.value.quality))

watch(
  () => typeOfForms(order.value.formIds),
  (type) => (order.value.item.type = type),
)
const forging = computed(() => {
  const { materialIds, formIds, quality, approach } = order.value
  return quote.value && { materialIds, formIds, quality, approach }
})

watchEffect(() => {
  if (!order.value.enchanting || quote.value?.canBond === false) order.value.bond = null
})
</script>

<template>
  <div class="columns">
    <div class="stack">
      <template v-if="parts">
        <PartPicker
          v-model="order.materialIds"
          :label="t('material')"
          :parts="partsOf('material')"
        />
        <PartPicker v-model="order.formIds" :label="t('form')" :parts="partsOf('form')" />
      </template>
      <SupplyFields v-model="order" :hero-id="hero.id" :parts="parts ?? []" />
      <h3>{{ t('skill') }}</h3>
      <ApproachFields v-model="order.approach" :hero />
    </div>
    <div class="stack">
      <h3>{{ t('quality') }}</h3>
      <QualityTable v-if="quotes" v-model="order.quality" :quotes />
      <p v-else class="quiet">{{ t('pickParts') }}</p>
      <TextField
        v-if="quote?.needsPenalty"
        :label="t('penalty')"
        :model-value="order.item.penalty ?? ''"
        @update:model-value="order.item.penalty = $event"
      />
      <h3>{{ t('item') }}</h3>
      <ItemFields
        :item="{ ...BLANK_ITEM, ...order.item }"
        @edit="Object.assign(order.item, $event)"
      >
        <NumberField v-model="order.cost" :label="t('price')" :max="LIMITS.amount" />
        <slot />
      </ItemFields>
      <CheckField
        :label="t('withEnchanting')"
        :disabled="spellsOf(hero).length === 0 && !order.enchanting"
        :model-value="order.enchanting !== undefined"
        @update:model-value="order.enchanting = $event ? blankEnchanting(hero) : undefined"
      />
      <template v-if="order.enchanting">
        <EnchantingFields v-model="order.enchanting" :hero :item-id="null" :forging />
        <TextField v-model="order.powers" multiline :label="t('powers')" />
        <BondFields v-if="quote?.canBond" v-model="order.bond" />
        <p v-else class="quiet fine">{{ t('bondHint') }}</p>
      </template>
      <slot name="actions" :is-ready="quote !== undefined" />
    </div>
  </div>
</template>
