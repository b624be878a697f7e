<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { isTaught } from '@api/play/catalogue'
import type { Offer } from '@api/play/town'
import { act, actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { summaryOf } from '../catalogue/search'
import BuyButtons from './BuyButtons.vue'
import type { Customer } from './dealing'
import LessonButtons from './LessonButtons.vue'
import { t } from './texts'

const { offer } = defineProps<{ offer: Offer; customer: Customer; isEdited: boolean }>()
const about = computed(() => summaryOf(offer.ware) || offer.ware.description)
const edit = (changes: Changes<'shop.editOffer'>) =>
  act('shop.editOffer', { id: offer.id, changes })
</script>

<template>
  <div class="row wrap offer" role="group" :aria-label="offer.ware.name">
    <p class="grow">
      {{ offer.ware.name }}
      <span
        v-if="offer.left !== null && !isEdited"
        class="fine nowrap"
        :class="offer.left ? 'quiet' : 'warn'"
        >{{ t('left', { n: offer.left }) }}</span
      >
    </p>
    <template v-if="isEdited">
      <NumberField
        v-if="!isTaught(offer.ware)"
        bare
        class="figure"
        blank="∞"
        :label="t('stockOf', { name: offer.ware.name })"
        :max="LIMITS.amount"
        :model-value="offer.left"
        @update:model-value="edit({ left: $event })"
      />
      <NumberField
        bare
        class="figure"
        :blank="offer.price ? translator.number(offer.price.value) : '—'"
        :label="t('priceOf', { name: offer.ware.name })"
        :max="LIMITS.amount"
        :model-value="offer.ownPrice"
        @update:model-value="edit({ price: $event })"
      />
      <DeleteButton
        :name="offer.ware.name"
        @click="actUndoably('shop.removeOffer', { id: offer.id })"
      />
    </template>
    <template v-else>
      <b v-if="offer.price" class="nowrap"
        ><ExplainedNumber topic="money" :figure="offer.price"
      /></b>
      <div class="row tight actions">
        <LessonButtons
          v-if="offer.lesson"
          :key="customer.terms.heroId ?? ''"
          :offer
          :lesson="offer.lesson"
          :customer
        />
        <BuyButtons v-else-if="!isTaught(offer.ware)" :offer :customer />
      </div>
    </template>
    <p v-if="about" class="quiet fine two-lines about" :title="offer.ware.description">
      {{ about }}
    </p>
  </div>
</template>

<style scoped>
.offer {
  row-gap: 0;
}

.about {
  width: 100%;
}

.figure {
  width: 76px;
}

.actions {
  flex: none;
  justify-content: flex-end;
  width: 232px;
}
</style>
