<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { HeroView } from '@api/gekokujo/sheet'
import type { Crafted } from '@api/gekokujo/workshop'
import { useRemembered } from '@renderer/base/campaign/remembered'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { HOUR } from '@rules/calendar/time'
import { isForWearing } from '@rules/gekokujo/wearing'
import { itemRecord } from '@wording/gekokujo/describe'
import ItemImprovements from '../item/ItemImprovements.vue'
import CheckOutcome from '../rolls/CheckOutcome.vue'
import { blankCraftOrder } from './blank'
import CraftOrderFields from './CraftOrderFields.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const order = useRemembered(`craft/${hero.id}`, blankCraftOrder(hero))
const [hours, crafted] = [ref(0), shallowRef<Crafted>()]
const results = useTemplateRef('results')

const onBench = computed(() =>
  hero.items.filter(({ id, points }) => points > 0 || id === crafted.value?.itemId),
)
const isWaiting = computed(() => crafted.value?.itemId && hero.task)

async function craft(options: CallOptions): Promise<void> {
  const minutes = Math.round(hours.value * HOUR)
  const done = await act('workshop.craft', { heroId: hero.id, ...order.value, minutes }, options)
  if (!done) return
  crafted.value = done.value
  results.value?.closest('.page')?.scrollTo({ top: 0 })
}
</script>

<template>
  <div ref="results" class="stack loose">
    <section v-if="crafted || onBench.length > 0" class="card stack" :aria-label="t('item')">
      <template v-if="crafted">
        <CheckOutcome :result="crafted.craft" />
        <CheckOutcome v-if="crafted.enchant" :result="crafted.enchant" />
        <p v-if="!crafted.itemId">{{ t('failed') }}</p>
        <p v-else-if="isWaiting">{{ t('whenDone') }}</p>
      </template>
      <template v-for="item in onBench" :key="item.id">
        <div class="row top">
          <b class="grow prose">{{ itemRecord(translator, item) }}</b>
          <button class="button small" @click="copyText(itemRecord(translator, item))">
            {{ common('copy') }}
          </button>
        </div>
        <p v-if="item.place === 'pack' && isForWearing(item.type)" class="row fine">
          <span class="quiet">{{ t('inPack') }}</span>
          <button
            class="button small"
            @click="act('item.edit', { id: item.id, changes: { place: 'worn' } })"
          >
            {{ t('putOn') }}
          </button>
        </p>
        <ItemImprovements v-if="item.points > 0" :item />
      </template>
    </section>
    <DraftForm class="card">
      <CraftOrderFields v-model="order" :hero>
        <NumberField v-model="hours" :label="t('hours')" :step="0.25" :max="8784" />
        <template #actions="{ isReady }">
          <RollButton primary :disabled="!isReady" @roll="craft">{{
            t(order.approach.takeHalf ? 'makeByHalf' : 'make')
          }}</RollButton>
        </template>
      </CraftOrderFields>
    </DraftForm>
  </div>
</template>
