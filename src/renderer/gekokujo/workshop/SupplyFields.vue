<script setup lang="ts">
import { computed } from 'vue'
import type { CraftOrder, PartView } from '@api/gekokujo/workshop'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { t as townText } from '@renderer/play/town/texts'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { PAYERS, spendable } from '@rules/crusade/prices'
import { partName } from '@wording/base/names'
import { t } from './texts'

const { heroId, parts } = defineProps<{ heroId: string; parts: PartView[] }>()
const order = defineModel<CraftOrder>({ required: true })
const { data: supplies } = useQuery('workshop.supplies', () => ({
  heroId,
  materialIds: order.value.materialIds,
}))
const payer = computed(() => order.value.payer ?? 'treasury')
const scarce = computed(() =>
  parts
    .filter(({ id }) => supplies.value?.scarceIds.includes(id))
    .map((part) => partName(translator, part)),
)
const short = computed(() =>
  supplies.value ? order.value.cost - spendable(payer.value, supplies.value.funds) : 0,
)
</script>

<template>
  <div v-if="supplies" class="stack tight fine">
    <p v-if="supplies.tools" class="quiet">
      {{ t(`tools.${supplies.tools.kind}`, { name: supplies.tools.name }) }}
    </p>
    <WarningLine v-else>{{ t('noTools') }}</WarningLine>
    <p v-if="supplies.cost > 0" class="row wrap">
      <button
        type="button"
        class="button small"
        :aria-pressed="order.cost === supplies.cost"
        @click="order.cost = order.cost === supplies.cost ? 0 : supplies.cost"
      >
        {{ t('buyAfter', { n: supplies.cost }) }}
      </button>
      <RuleLink rule="materialPrice" />
    </p>
    <p v-if="scarce.length > 0" class="quiet">
      {{ t('scarce', { names: translator.list(scarce) }) }}
    </p>
    <SegmentedChoice
      v-if="order.cost > 0"
      small
      :label="townText('payer')"
      :options="optionsOf(PAYERS, (each) => townText(`payer.${each}`))"
      :model-value="payer"
      @update:model-value="order.payer = $event"
    />
    <WarningLine v-if="short > 0">{{ t('unpaid', { n: short }) }}</WarningLine>
  </div>
</template>
