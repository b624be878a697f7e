<script setup lang="ts">
import { computed } from 'vue'
import { PARTY_ID } from '@api/play/group'
import type { Quest } from '@api/play/quest'
import { promisesAny } from '@api/play/reward'
import { actUndoably } from '@renderer/calls/act'
import { useSelection } from '@renderer/play/map/selection'
import { setQuestState } from './editing'
import { t } from './texts'

const { quest } = defineProps<{ quest: Quest }>()
const selection = useSelection()
const isOwed = computed(() => !quest.paid && quest.reward !== null && promisesAny(quest.reward))
const hasOffer = computed(
  () =>
    !quest.inNote && Boolean(quest.giverId || quest.reward?.coins || quest.reward?.items.length),
)

function pay(): unknown {
  const { id, kind } = selection.group
  return actUndoably('quest.pay', { id: quest.id, groupId: kind === 'party' ? id : PARTY_ID })
}
</script>

<template>
  <template v-if="quest.state === 'rumoured'">
    <button
      class="button small"
      :title="hasOffer ? t('takeHint') : undefined"
      @click="setQuestState(quest, 'open')"
    >
      {{ t('take') }}
    </button>
    <button
      v-if="hasOffer"
      class="button plain small"
      :title="t('takeOpenlyHint')"
      @click="setQuestState(quest, 'open', true)"
    >
      {{ t('takeOpenly') }}
    </button>
  </template>
  <button v-else-if="isOwed && quest.state !== 'failed'" class="button small" @click="pay">
    {{ t(quest.state === 'open' ? 'finishAndPay' : 'pay') }}
  </button>
  <button
    v-else-if="quest.state === 'open'"
    class="button small"
    @click="setQuestState(quest, 'done')"
  >
    {{ t('finish') }}
  </button>
</template>
