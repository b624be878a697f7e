<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Besieger } from '@api/play/holding'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { usePassingTime } from '../clock/passing'
import AssaultDaysField from './AssaultDaysField.vue'
import AssaultOdds from './AssaultOdds.vue'
import { describeForce } from './holdings'
import { t } from './texts'

const { id, besieger } = defineProps<{ id: string; besieger: Besieger }>()
const [{ dates }, pass] = [useCampaign(), usePassingTime()]
const order = computed(() => ({ id, groupId: besieger.id }))
const state = computed(() => {
  const { arrived, halted, assaultAt } = besieger
  if (!arrived) return t(halted ? 'drivenOff' : 'onItsWay')
  return assaultAt === null ? t('noAssault') : t('assaultAt', { when: dates.moment(assaultAt) })
})
</script>

<template>
  <div class="stack tight">
    <p>{{ describeForce(besieger) }}</p>
    <RouterLink
      v-if="besieger.heldBy"
      class="link fine"
      :to="linkTo('encounters', besieger.heldBy)"
    >
      {{ t('fighting') }}
    </RouterLink>
    <template v-else>
      <p class="quiet fine">{{ state }}</p>
      <AssaultOdds v-if="!besieger.halted" v-bind="order" />
      <div class="row wrap">
        <button
          v-if="besieger.arrived"
          class="button small"
          @click="pass('holding.assault', order)"
        >
          {{ t('assault') }}
        </button>
        <button
          v-else-if="besieger.halted"
          class="button small"
          @click="act('holding.besiege', { ...order, assaultEvery: besieger.assaultEvery })"
        >
          {{ t('besiege') }}
        </button>
        <PopoverButton v-if="!besieger.halted" class="small" :label="t('orders')">
          <AssaultDaysField
            :model-value="besieger.assaultEvery"
            @update:model-value="act('holding.besiege', { ...order, assaultEvery: $event })"
          />
        </PopoverButton>
        <button class="button small" @click="act('holding.liftSiege', { groupId: besieger.id })">
          {{ t('callOff') }}
        </button>
      </div>
    </template>
  </div>
</template>
