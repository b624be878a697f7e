<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { LIMITS } from '@api/base/fields'
import type { EncounterView, Outcome } from '@api/play/encounter'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { useGame } from '../game'
import { t } from './texts'

defineProps<{ encounter: EncounterView; outcome: Outcome }>()
const takings = ref(0)
const { awardPage } = useGame()
</script>

<template>
  <section class="card stack">
    <div class="row">
      <b class="big">{{ word(`outcome.${outcome}`) }}</b>
      <span class="grow quiet">
        <template v-if="encounter.xp !== null">{{ t('rewarded', { n: encounter.xp }) }}</template>
        <RouterLink
          v-else-if="encounter.isParty && outcome === 'won' && awardPage"
          class="link"
          :to="awardPage"
        >
          {{ t('unrewarded') }}
        </RouterLink>
      </span>
      <button class="button" @click="act('encounter.reopen', { id: encounter.id })">
        {{ t(encounter.skirmish ? 'overrule' : 'reopen') }}
      </button>
    </div>
    <DraftForm
      v-if="encounter.salvage === 'waiting'"
      class="row bottom"
      @submit="act('encounter.salvage', { id: encounter.id, takings })"
    >
      <NumberField v-model="takings" :label="t('takings')" :max="LIMITS.amount" />
      <button class="button">{{ t('collect') }}</button>
    </DraftForm>
  </section>
</template>
