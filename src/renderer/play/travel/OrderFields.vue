<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { MapView } from '@api/world/map'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import { provideDraft } from '@renderer/ui/editing'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import HexField from '@renderer/world/map/HexField.vue'
import { groupName } from '@wording/base/names'
import { TASK_NAMES } from '@wording/play/squad'
import { useSelection } from '../map/selection'
import SupplyFields from '../squad/SupplyFields.vue'
import { needsGoal, TASK_KINDS, useOrderDraft } from './draft'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const [campaign, selection, draft] = [useCampaign(), useSelection(), useOrderDraft()]
const kind = computed(() => (map.manual ? 'passage' : draft.kind))
const kinds = computed(() =>
  TASK_KINDS.filter((each) => each !== 'supply' || selection.group.kind === 'squad'),
)
provideDraft()

const leaders = computed(() =>
  campaign.groups
    .filter(({ id, mapId }) => id !== selection.group.id && mapId === map.id)
    .map((group) => ({ value: group.id, label: groupName(translator, group) })),
)
</script>

<template>
  <div class="row top">
    <SelectField
      class="grow"
      bare
      :label="t('task')"
      :disabled="map.manual"
      :options="optionsOf(kinds, (each) => translator.say(TASK_NAMES[each]))"
      :model-value="kind"
      @update:model-value="draft.kind = $event"
    />
    <HexField
      v-if="needsGoal(kind)"
      :key="selection.group.id"
      v-model:refused="draft.isGoalRefused"
      class="goal"
      bare
      :map
      :label="t('goal')"
      :model-value="selection.stops.at(-1)"
      @update:model-value="selection.stops = [...selection.stops.slice(0, -1), $event]"
    />
  </div>
  <CheckField v-if="kind === 'scout'" v-model="draft.details.returns" :label="t('returns')" />
  <NumberField
    v-else-if="kind === 'salvage'"
    v-model="draft.details.workHours"
    class="inline"
    :label="t('workHours')"
    :min="0.25"
    :step="0.25"
    :max="1000"
  />
  <NumberField
    v-else-if="kind === 'passage'"
    v-model="draft.details.minutes"
    class="inline"
    :label="t('minutes')"
    :max="LIMITS.minutes"
  />
  <SelectField
    v-else-if="kind === 'follow'"
    v-model="draft.details.targetId"
    class="inline"
    :label="t('leader')"
    :options="leaders"
  />
  <SupplyFields v-else-if="kind === 'supply'" :carrier="selection.group" />
</template>

<style scoped>
.goal {
  flex: none;
  width: 136px;
}
</style>
