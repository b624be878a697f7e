<script setup lang="ts">
import type { TaskView } from '@api/gekokujo/workshop'
import { useCampaign } from '@renderer/base/campaign/store'
import { actUndoably } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { usePassingTime } from '@renderer/play/clock/passing'
import { describeEntry } from '@wording/base/entries'
import { t } from './texts'

const ENDINGS = ['learned', 'crafted', 'workDropped']

const [campaign, pass] = [useCampaign(), usePassingTime()]
const { data: tasks } = useQuery('workshop.tasks', {})

/** Time alone says nothing of work that ends, or of why it came to nothing. */
async function wait({ heroId, endsAt }: TaskView): Promise<void> {
  const done = await pass('clock.advance', { minutes: Math.max(1, endsAt - campaign.now) })
  if (!done || done.value.stops.length > 0) return
  const page = await call('chronicle.list', { heroId, limit: 10 })
  const line = page.ok && page.value.lines.find(({ entry }) => ENDINGS.includes(entry.kind))
  if (line) useNotices().tell(describeEntry(translator, line.entry))
}
</script>

<template>
  <section v-if="tasks?.length" class="card stack tight" :aria-label="t('tasks')">
    <h3>{{ t('tasks') }}</h3>
    <p v-for="task in tasks" :key="task.id" class="row">
      <span class="grow">
        <b>{{ task.hero }}</b>: {{ task.subject }},
        <span class="quiet">{{ t('until', { time: campaign.dates.moment(task.endsAt) }) }}</span>
      </span>
      <button class="button small" @click="wait(task)">
        {{ t('wait') }}
      </button>
      <button class="button small plain" @click="actUndoably('workshop.dropTask', { id: task.id })">
        {{ t('drop') }}
      </button>
    </p>
  </section>
</template>
