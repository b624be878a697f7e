<script setup lang="ts">
import type { EncounterView } from '@api/encounter'
import { encounterName } from '@wording/names'
import { computed } from 'vue'
import { voice } from '../../i18n'
import QuickAdd from '../../ui/QuickAdd.vue'
import { useCampaign } from '../campaign/store'
import { useFightOpening } from './opening'
import { t } from './texts'

const emit = defineEmits<{ done: [] }>()
const [campaign, open] = [useCampaign(), useFightOpening()]
const fights = computed(() =>
  campaign.openEncounters.filter(({ kind, tactical }) => tactical || kind === 'fight'),
)

function labelOf({ title, tactical }: EncounterView): string {
  const name = encounterName(voice, title, 'fight')
  return tactical ? name : t('layOut', { title: name })
}
</script>

<template>
  <div class="stack tight">
    <button
      v-for="each in fights"
      :key="each.id"
      class="choice"
      @click="(emit('done'), open(each))"
    >
      {{ labelOf(each) }}
    </button>
    <QuickAdd :label="t('newFight')" :add="open" />
  </div>
</template>
