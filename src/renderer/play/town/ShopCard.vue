<script setup lang="ts">
import { ClipboardCopy } from '@lucide/vue'
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { MAX_PERCENT, type Shop } from '@api/play/town'
import { act, actUndoably } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { translator } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { matches, summaryOf } from '../catalogue/search'
import WarePicker from '../catalogue/WarePicker.vue'
import type { Customer } from './dealing'
import OfferRow from './OfferRow.vue'
import { t } from './texts'

const { shop, sought } = defineProps<{
  shop: Shop
  customer: Customer
  sought: string
  isEdited: boolean
}>()
const found = computed(() => shop.offers.filter(({ ware }) => matches(ware, sought)))
const edit = (changes: Changes<'shop.edit'>) => act('shop.edit', { id: shop.id, changes })

async function offerNew(name: string) {
  const made = await act('ware.create', { name, kind: shop.kind === 'shop' ? 'item' : 'technique' })
  return made && act('shop.addOffer', { id: shop.id, wareId: made.value.id })
}

/** It is for the players, so the descriptions stay behind. */
function copyList() {
  const lines = shop.offers
    .filter(({ left }) => left !== 0)
    .map(({ ware, price, left }) =>
      [
        ware.name,
        summaryOf(ware),
        price && translator.number(price.value),
        left !== null && t('left', { n: left }),
      ]
        .filter(Boolean)
        .join(' — '),
    )
  return copyText([shop.name, ...lines].join('\n'))
}
</script>

<template>
  <section v-if="found.length > 0 || !sought" class="card stack tight" :aria-label="shop.name">
    <header v-if="isEdited" class="row bottom">
      <NameField :model-value="shop.name" @update:model-value="edit({ name: $event })" />
      <NumberField
        class="narrow"
        :label="t('percent')"
        :max="MAX_PERCENT"
        :model-value="shop.percent"
        @update:model-value="edit({ percent: $event })"
      />
      <DeleteButton :name="shop.name" @click="actUndoably('shop.remove', { id: shop.id })" />
    </header>
    <header v-else class="row">
      <h2 class="grow">{{ shop.name }}</h2>
      <span v-if="shop.kind === 'teacher'" class="chip">{{ t('teacher') }}</span>
      <IconButton small :icon="ClipboardCopy" :label="t('copyList')" @click="copyList" />
    </header>
    <p v-if="shop.offers.length === 0" class="quiet">{{ t('bare') }}</p>
    <p v-else-if="isEdited" class="quiet fine end">
      {{ t(shop.kind === 'shop' ? 'stockAndPrice' : 'fee') }}
    </p>
    <div class="ruled">
      <OfferRow v-for="offer in found" :key="offer.id" :offer :customer :is-edited />
    </div>
    <div v-if="isEdited" class="row wrap">
      <WarePicker
        stays-open
        :kinds="shop.kind === 'shop' ? ['item', 'rations'] : ['spell', 'technique']"
        :except="shop.offers.map(({ ware }) => ware.id)"
        @pick="act('shop.addOffer', { id: shop.id, wareId: $event.id })"
      />
      <QuickAdd
        class="grow"
        :label="t(shop.kind === 'shop' ? 'newOffer' : 'newLesson')"
        :add="offerNew"
      />
    </div>
  </section>
</template>
