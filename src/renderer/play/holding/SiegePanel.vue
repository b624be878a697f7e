<script setup lang="ts">
import type { HoldingView, SiegeView } from '@api/play/holding'
import { act } from '@renderer/calls/act'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { usePassingTime } from '../clock/passing'
import BesiegerRow from './BesiegerRow.vue'
import { describeForce } from './holdings'
import SendForm from './SendForm.vue'
import { t } from './texts'

defineProps<{ holding: HoldingView; siege: SiegeView }>()
const pass = usePassingTime()
</script>

<template>
  <BesiegerRow v-for="besieger in siege.besiegers" :id="holding.id" :key="besieger.id" :besieger />
  <div v-for="force in siege.relief" :key="force.id" class="stack tight">
    <p>
      <span class="quiet">{{ t('outside') }}:</span> {{ describeForce(force) }}
    </p>
    <div v-if="siege.besiegers.every(({ heldBy }) => !heldBy)" class="row wrap">
      <button
        class="button small"
        @click="pass('holding.relieve', { id: holding.id, groupId: force.id })"
      >
        {{ t('attack') }}
      </button>
      <button
        class="button small"
        @click="act('holding.admit', { id: holding.id, groupId: force.id })"
      >
        {{ t('admit') }}
      </button>
    </div>
  </div>
  <div class="row wrap">
    <PopoverButton v-slot="{ close }" class="small" wide :label="t('relieveWith')">
      <SendForm :holding @done="close" />
    </PopoverButton>
    <PopoverButton v-if="holding.garrison.length > 0" class="small" :label="t('sortieWith')">
      <p>{{ t('sortieHint') }}</p>
      <button class="button primary start" @click="pass('holding.sortie', { id: holding.id })">
        {{ t('sortie') }}
      </button>
    </PopoverButton>
  </div>
</template>
