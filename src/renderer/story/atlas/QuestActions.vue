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

function pay(): unknown {
  const { id, kind } = selection.group
  return actUndoably('quest.pay', { id: quest.id, groupId: kind === 'party' ? id : PARTY_ID })
}
</script>

<template>
  <button
    v-if="quest.state === 'rumoured'"
    class="button small"
    @click="setQuestState(quest, 'open')"
  >
    {{ t('take') }}
  </button>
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
