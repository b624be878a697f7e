<script setup lang="ts">
import { computed } from 'vue'
import type { EncounterView } from '@api/play/encounter'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { encounterName } from '@wording/world/event'
import { useFightOpening } from './opening'
import { t } from './texts'

const emit = defineEmits<{ done: [] }>()
const [campaign, open] = [useCampaign(), useFightOpening()]
const fights = computed(() =>
  campaign.openEncounters.filter(({ kind, tactical }) => tactical || kind === 'fight'),
)

function labelOf({ title, tactical }: EncounterView): string {
  const name = encounterName(translator, title, 'fight')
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
