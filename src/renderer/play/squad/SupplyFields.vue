<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { isFriendly, type GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { distance, type Hex } from '@rules/hex/grid'
import { groupName } from '@wording/base/names'
import { useOrderDraft } from '../travel/draft'
import { t } from './texts'

const { carrier } = defineProps<{ carrier: GroupView }>()
const [campaign, { supply }] = [useCampaign(), useOrderDraft()]
const { data: holdings } = useQuery('holding.list', {})
const capacity = computed(() => Math.max(1, carrier.headcount) * campaign.rules.carriedPerHead)

function away(to: Hex): number {
  const map = campaign.maps.find(({ id }) => id === carrier.mapId)
  return map && carrier.hex ? distance(map.layout, carrier.hex, to) : 0
}
/** The nearest first. */
const depots = computed(() =>
  (holdings.value ?? [])
    .filter(({ owner, mapId }) => owner === 'ours' && mapId === carrier.mapId)
    .sort((a, b) => away(a.hex) - away(b.hex))
    .map(({ id, name, rations }) => ({
      value: id,
      label: `${name} · ${translator.number(rations)}`,
    })),
)
const targets = computed(() =>
  campaign.groups
    .filter(
      (group) => isFriendly(group) && group.id !== carrier.id && group.mapId === carrier.mapId,
    )
    .map((group) => ({ value: group.id, label: groupName(translator, group) })),
)
const among = (options: { value: string }[], chosen: string) =>
  (options.find(({ value }) => value === chosen) ?? options[0])?.value ?? ''
watchEffect(() => {
  if (holdings.value) supply.holdingId = among(depots.value, supply.holdingId)
  supply.targetId = among(targets.value, supply.targetId)
})
</script>

<template>
  <p v-if="holdings && depots.length === 0" class="quiet fine">{{ t('noDepot') }}</p>
  <template v-else>
    <SelectField v-model="supply.holdingId" class="inline" :label="t('depot')" :options="depots" />
    <SelectField v-model="supply.targetId" class="inline" :label="t('target')" :options="targets" />
    <NumberField
      v-model="supply.load"
      class="inline"
      :label="t('load')"
      :blank="t('fullLoad', { n: capacity })"
      :min="1"
      :max="capacity"
    />
    <CheckField v-model="supply.repeats" :label="t('repeats')" />
  </template>
</template>
