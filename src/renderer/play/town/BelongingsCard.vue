<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import type { Belonging } from '@api/play/town'
import { actUndoably } from '@renderer/calls/act'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import DealForm from './DealForm.vue'
import type { Customer } from './dealing'
import { t } from './texts'

const { placeId, customer } = defineProps<{
  placeId: string
  belongings: Belonging[]
  customer: Customer
}>()
const sell = ({ id: thingId }: Belonging, how = {}) =>
  actUndoably('town.sell', { placeId, thingId, ...customer.terms, ...how })
</script>

<template>
  <section class="card stack tight" :aria-label="t('belongings')">
    <h2>{{ t('belongings') }}</h2>
    <p v-if="belongings.length === 0" class="quiet">{{ t('noBelongings') }}</p>
    <div class="ruled">
      <div
        v-for="thing in belongings"
        :key="thing.id"
        class="row"
        role="group"
        :aria-label="thing.name"
      >
        <p class="grow">
          {{ thing.name }}
          <span class="quiet fine nowrap"
            >{{ thing.quantity > 1 ? `× ${thing.quantity}` : '' }}
            {{ thing.isWorn ? t('worn') : '' }}</span
          >
        </p>
        <template v-if="thing.price">
          <b class="nowrap"><ExplainedNumber topic="money" :figure="thing.price" /></b>
          <button class="button small nowrap" :disabled="!customer.canDeal" @click="sell(thing)">
            {{ t('sell') }}
          </button>
        </template>
        <PopoverButton
          v-slot="{ close }"
          class="small nowrap"
          :square="thing.price !== null"
          :icon="thing.price ? Ellipsis : undefined"
          :disabled="!customer.canDeal"
          :label="thing.price ? t('terms', { name: thing.name }) : t('namePrice')"
        >
          <DealForm
            :verb="t('sell')"
            :usual="thing.price?.value ?? null"
            :most="thing.quantity"
            @deal="sell(thing, $event).then((done) => done && close())"
          />
        </PopoverButton>
      </div>
    </div>
  </section>
</template>
