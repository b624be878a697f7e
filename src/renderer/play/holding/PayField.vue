<script setup lang="ts">
import { computed } from 'vue'
import type { GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import NumberField from '@renderer/ui/NumberField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from './texts'

const props = defineProps<{ group: GroupView }>()
const { dates } = useCampaign()
const { data: budget } = useQuery('holding.budget', {})
const wage = computed(() => budget.value?.wages.find(({ id }) => id === props.group.id))
</script>

<template>
  <div class="stack tight">
    <NumberField
      :label="t('pay')"
      :max="1_000_000"
      :model-value="group.pay"
      @update:model-value="act('group.edit', { id: group.id, changes: { pay: $event } })"
    />
    <template v-if="wage">
      <p class="quiet fine">{{ t('wage', { n: wage.amount }) }}</p>
      <p v-if="wage.heads > group.headcount" class="quiet fine">
        {{ t('untoldDead', { n: wage.heads - group.headcount }) }}
      </p>
      <WarningLine v-if="budget?.shortAt">
        {{ t('short', { when: dates.day(budget.shortAt) }) }}
      </WarningLine>
    </template>
  </div>
</template>
