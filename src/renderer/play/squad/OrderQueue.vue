<script setup lang="ts">
import { ArrowUp, X } from '@lucide/vue'
import { computed } from 'vue'
import type { GroupView } from '@api/play/group'
import { targetIdOf } from '@api/play/order'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import { groupName, spotName } from '@wording/base/names'
import { TASK_NAMES } from '@wording/play/squad'
import OutlookLines from './OutlookLines.vue'
import { t } from './texts'

const { group } = defineProps<{ group: GroupView }>()
const campaign = useCampaign()
const groupId = computed(() => group.id)
const { data: outlook } = useQuery('squad.outlook', () =>
  group.queue.length > 0 ? { groupId: group.id } : undefined,
)

function nameOf({ task, at }: GroupView['queue'][number]): string {
  const target = campaign.groups.find(({ id }) => id === targetIdOf(task))
  const goal = target ? groupName(translator, target) : task.kind !== 'return' && at && spotName(at)
  return [translator.say(TASK_NAMES[task.kind]), goal].filter(Boolean).join(': ')
}

function timeOf(index: number): string {
  const begins = outlook.value?.begins[index]
  if (begins === undefined) return ''
  return begins === null ? t('noWay') : campaign.dates.moment(begins)
}
</script>

<template>
  <section v-if="group.queue.length > 0" class="stack tight" :aria-label="t('queue')">
    <h3>{{ t('queue') }}</h3>
    <ol>
      <li v-for="(order, index) in group.queue" :key="index" class="row tight fine">
        <span class="grow">
          {{ index + 1 }}. {{ nameOf(order) }}
          <span class="quiet nowrap">· {{ timeOf(index) }}</span>
        </span>
        <IconButton
          v-if="index > 0"
          small
          :icon="ArrowUp"
          :label="t('earlier')"
          @click="act('squad.reorder', { groupId, index, toIndex: index - 1 })"
        />
        <IconButton
          small
          :icon="X"
          :label="t('drop')"
          @click="act('squad.unqueue', { groupId, index })"
        />
      </li>
    </ol>
    <OutlookLines v-if="outlook" :outlook />
  </section>
</template>
