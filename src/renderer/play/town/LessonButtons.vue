<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { Offer, Teachable } from '@api/play/town'
import { actUndoably } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { Customer } from './dealing'
import { t } from './texts'

const { offer, lesson, customer } = defineProps<{
  offer: Offer
  lesson: Teachable
  customer: Customer
}>()
const draft = reactive({ parentId: '', level: null as number | null, price: null as number | null })

const parent = computed(
  () => lesson.parents.find(({ id }) => id === draft.parentId) ?? lesson.parents[0],
)
const levels = computed(() => offer.ware.levels)
const level = computed(() => draft.level ?? levels.value?.from)
const fee = computed(
  () => draft.price ?? offer.fees[(level.value ?? 0) - (levels.value?.from ?? 0)] ?? 0,
)
const short = computed(() => fee.value - customer.coins)

function learn() {
  const { heroId, ...terms } = customer.terms
  const how = { parentId: parent.value?.id, level: level.value, price: draft.price ?? undefined }
  return heroId
    ? actUndoably('town.learn', { offerId: offer.id, heroId, ...terms, ...how })
    : undefined
}
</script>

<template>
  <span v-if="lesson.isKnown || !parent" class="quiet fine end">{{
    t(lesson.isKnown ? 'known' : 'unfit')
  }}</span>
  <template v-else>
    <span v-if="short > 0" class="quiet fine nowrap">{{ t('short', { n: short }) }}</span>
    <span v-else-if="parent.doubts?.[0]" class="warn fine end">{{
      t(`doubt.${parent.doubts[0]}`)
    }}</span>
    <template v-else>
      <span class="quiet fine two-lines">{{ t('underNamed', { name: parent.name }) }}</span>
      <button class="button small nowrap" :disabled="!customer.canDeal" @click="learn">
        {{ fee === offer.price?.value ? t('learn') : t('total', { verb: t('learn'), n: fee }) }}
      </button>
    </template>
    <PopoverButton
      v-slot="{ close }"
      square
      :icon="Ellipsis"
      :disabled="!customer.canDeal"
      :label="t('terms', { name: offer.ware.name })"
    >
      <DraftForm class="stack" @submit="learn()?.then((done) => done && close())">
        <SelectField
          :label="t('under')"
          :options="optionsByName(lesson.parents)"
          :model-value="parent.id"
          @update:model-value="draft.parentId = $event"
        />
        <WarningLine v-for="doubt in parent.doubts" :key="doubt"
          >{{ parent.name }}: {{ t(`doubt.${doubt}`) }}</WarningLine
        >
        <div class="fields">
          <NumberField
            v-if="levels && levels.from < levels.to"
            :label="common('level')"
            :min="levels.from"
            :max="Math.min(levels.to, parent.limit ?? levels.to)"
            :model-value="level ?? levels.from"
            @update:model-value="draft.level = $event"
          />
          <NumberField
            v-model="draft.price"
            :label="t('fee')"
            :blank="t('usual')"
            :max="LIMITS.amount"
          />
        </div>
        <button class="button primary" :disabled="short > 0">
          {{ t('total', { verb: t('learn'), n: fee }) }}
        </button>
      </DraftForm>
    </PopoverButton>
  </template>
</template>
