<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { GroupView } from '@api/play/group'
import type { Place } from '@api/world/place'
import { useCampaign } from '@renderer/base/campaign/store'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { sameHex } from '@rules/hex/grid'
import { usePassingTime } from '../clock/passing'
import { useSelection } from '../map/selection'
import { t } from './texts'

const { group } = defineProps<{ group: GroupView }>()
const [campaign, selection, pass] = [useCampaign(), useSelection(), usePassingTime()]
const minutes = ref(0)

const exits = computed(() =>
  campaign.places
    .filter(({ mapId, hex }) => mapId === group.mapId && group.hex && sameHex(hex, group.hex))
    .flatMap(({ linkId }) => campaign.places.find(({ id }) => id === linkId) ?? []),
)
const mapNameOf = ({ mapId }: Place) => campaign.maps.find(({ id }) => id === mapId)?.name ?? ''

async function cross({ mapId, hex: to }: Place): Promise<void> {
  const task = { kind: 'passage', minutes: minutes.value, mapId } as const
  if (await pass('travel.march', { groupId: group.id, task, to })) selection.find(group.id)
}
</script>

<template>
  <DraftForm v-for="exit in exits" :key="exit.id" class="row bottom" @submit="cross(exit)">
    <button class="button grow">
      <span class="clip">{{ t('cross', { map: mapNameOf(exit) }) }}</span>
    </button>
    <NumberField v-model="minutes" class="narrow" :label="t('crossing')" :max="LIMITS.minutes" />
  </DraftForm>
</template>
