<script setup lang="ts">
import { computed } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { EncounterView } from '@api/play/encounter'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import EventChoices from './EventChoices.vue'
import { t } from './texts'

const { encounter } = defineProps<{ encounter: EncounterView }>()

const whyNameless = computed(() => {
  const { title, zone, tableId } = encounter
  if (title) return ''
  return zone ? t(tableId ? 'noRowFits' : 'noTable', { zone }) : word('hint.hexInNoZone')
})

async function replace(by: Input<'encounter.replace'>['by'], close: () => void): Promise<void> {
  if (await act('encounter.replace', { id: encounter.id, by })) close()
}
</script>

<template>
  <p v-if="whyNameless" class="fine">{{ whyNameless }}</p>
  <div class="row tight wrap" role="group" :aria-label="t('proposal')">
    <button
      class="button small"
      :class="{ primary: encounter.isParty }"
      @click="act('encounter.accept', { id: encounter.id })"
    >
      {{ t('accept') }}
    </button>
    <template v-if="!encounter.forceId">
      <button class="button small" @click="act('encounter.reroll', { id: encounter.id })">
        {{ t('reroll') }}
      </button>
      <PopoverButton v-slot="{ close }" class="small" :label="t('replace')">
        <EventChoices :encounter @choose="replace($event, close)" />
      </PopoverButton>
    </template>
    <button
      class="button small"
      @click="actUndoably('encounter.close', { id: encounter.id, outcome: 'cancelled' })"
    >
      {{ t('dismiss') }}
    </button>
  </div>
</template>
