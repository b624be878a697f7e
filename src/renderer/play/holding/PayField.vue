<script setup lang="ts">
import type { GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import NumberField from '@renderer/ui/NumberField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from './texts'

defineProps<{ group: GroupView }>()
const { dates } = useCampaign()
const { data: budget } = useQuery('holding.budget', {})
</script>

<template>
  <div class="stack tight">
    <NumberField
      :label="t('pay')"
      :max="1_000_000"
      :model-value="group.pay"
      @update:model-value="act('group.edit', { id: group.id, changes: { pay: $event } })"
    />
    <template v-if="group.pay > 0">
      <p class="quiet fine">{{ t('wage', { n: group.pay * group.headcount }) }}</p>
      <WarningLine v-if="budget?.shortAt">
        {{ t('short', { when: dates.day(budget.shortAt) }) }}
      </WarningLine>
    </template>
  </div>
</template>
