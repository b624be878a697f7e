<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { t } from './texts'

const KINDS = ['usual', 'ask', 'alone', 'avoid'] as const

const { squad } = defineProps<{ squad: GroupView }>()
const campaign = useCampaign()
const usual = computed(() => t(campaign.rules.squadsFightAlone ? 'order.alone' : 'order.ask'))
const give = (fightOrder: Changes<'group.edit'>['fightOrder']) =>
  act('group.edit', { id: squad.id, changes: { fightOrder } })
const chosen = computed({
  get: (): (typeof KINDS)[number] => squad.fightOrder?.kind ?? 'usual',
  set: (kind) => void give(kind === 'usual' ? null : { kind }),
})
</script>

<template>
  <div class="row top">
    <SelectField
      v-model="chosen"
      class="grow"
      :label="t('fightOrder')"
      :options="optionsOf(KINDS, (kind) => t(`order.${kind}`, { order: usual.toLowerCase() }))"
    />
    <NumberField
      v-if="squad.fightOrder?.kind === 'alone'"
      class="limit"
      :label="t('upTo')"
      :blank="t('ownStrength', { n: squad.strength })"
      :min="1"
      :max="LIMITS.level"
      :model-value="squad.fightOrder.upTo"
      @update:model-value="give({ kind: 'alone', upTo: $event })"
    />
  </div>
</template>

<style scoped>
.limit {
  flex: none;
  width: 136px;
}
</style>
