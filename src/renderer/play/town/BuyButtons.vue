<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { Offer } from '@api/play/town'
import { actUndoably } from '@renderer/calls/act'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import DealForm from './DealForm.vue'
import type { Customer } from './dealing'
import { t } from './texts'

const { offer, customer } = defineProps<{ offer: Offer; customer: Customer }>()
const isThere = computed(() => customer.canDeal && offer.left !== 0)
const short = computed(() => (offer.price?.value ?? 0) - customer.coins)
const buy = (how: { wear?: boolean; quantity?: number; price?: number }) =>
  actUndoably('town.buy', { offerId: offer.id, ...customer.terms, ...how })
</script>

<template>
  <span v-if="short > 0" class="quiet fine nowrap">{{ t('short', { n: short }) }}</span>
  <template v-else-if="offer.price">
    <button
      v-if="offer.isWearable && customer.terms.heroId"
      class="button small nowrap"
      :disabled="!isThere"
      @click="buy({ wear: true })"
    >
      {{ t('wear') }}
    </button>
    <button class="button small nowrap" :disabled="!isThere" @click="buy({})">
      {{ t('buy') }}
    </button>
  </template>
  <PopoverButton
    v-slot="{ close }"
    square
    :icon="Ellipsis"
    :disabled="!isThere"
    :label="t('terms', { name: offer.ware.name })"
  >
    <DealForm
      :verb="t('buy')"
      :usual="offer.price?.value ?? null"
      :most="offer.left ?? undefined"
      :coins="customer.coins"
      @deal="buy($event).then((done) => done && close())"
    />
  </PopoverButton>
</template>
