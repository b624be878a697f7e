<script setup lang="ts">
import { computed, ref } from 'vue'
import { sideOf, type HoldingView } from '@api/play/holding'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { DAY } from '@rules/calendar/time'
import { distance, sameHex } from '@rules/hex/grid'
import { usePassingTime } from '../clock/passing'
import RiskLine from '../skirmish/RiskLine.vue'
import AssaultDaysField from './AssaultDaysField.vue'
import AssaultOdds from './AssaultOdds.vue'
import { forceOptions } from './holdings'
import { t } from './texts'

const { holding, against } = defineProps<{ holding: HoldingView; against?: boolean }>()
const emit = defineEmits<{ done: [] }>()
const [campaign, pass] = [useCampaign(), usePassingTime()]

/** The nearest first, and the party last. */
const forces = computed(() => {
  const { mapId, hex, owner, garrison, siege } = holding
  const layout = campaign.maps.find(({ id }) => id === mapId)?.layout ?? 'odd-q'
  const busyIds = [...garrison, ...(siege?.besiegers ?? [])].map(({ id }) => id)
  return campaign.groups
    .filter((group) => group.mapId === mapId && !busyIds.includes(group.id))
    .filter((group) => (sideOf(group) === owner) !== against)
    .map((group) => ({ ...group, away: distance(layout, group.hex ?? hex, hex) }))
    .sort((a, b) => Number(a.kind === 'party') - Number(b.kind === 'party') || a.away - b.away)
})
const chosenId = ref<string>()
const force = computed(
  () => forces.value.find(({ id }) => id === chosenId.value) ?? forces.value[0],
)
const assaultEvery = ref(campaign.rules.assaultEvery || null)

const { data: forecast, error: noWay } = useQuery('travel.forecast', () => {
  const { id: groupId, hex } = force.value ?? {}
  return groupId && hex && !sameHex(hex, holding.hex) ? { groupId, to: holding.hex } : undefined
})
const isTooLate = computed(() => {
  const { siege, holdsDays } = holding
  if (against || !siege || holdsDays === null || !forecast.value) return false
  return forecast.value.arrives > campaign.now + (holdsDays + 1) * DAY
})

async function send(how: 'besiege' | 'assault' | 'relieve'): Promise<void> {
  if (!force.value) return
  const order = { id: holding.id, groupId: force.value.id }
  const done =
    how === 'besiege'
      ? await act('holding.besiege', { ...order, assaultEvery: assaultEvery.value })
      : await pass(`holding.${how}`, order)
  if (done) emit('done')
}
</script>

<template>
  <DraftForm v-if="force" class="stack" @submit="send(against ? 'besiege' : 'relieve')">
    <SelectField
      :label="t('who')"
      :options="forceOptions(forces)"
      :model-value="force.id"
      @update:model-value="chosenId = $event"
    />
    <FailureLine v-if="noWay" :failure="noWay" />
    <template v-else-if="forecast">
      <p class="fine">{{ t('arrives', { when: campaign.dates.moment(forecast.arrives) }) }}</p>
      <RiskLine v-if="forecast.risk && !against" :risk="forecast.risk" />
      <WarningLine v-if="forecast.hungry">{{ t('shortOfFood', forecast.rations) }}</WarningLine>
      <WarningLine v-if="isTooLate">{{ t('tooLate') }}</WarningLine>
    </template>
    <template v-if="against">
      <AssaultDaysField v-model="assaultEvery" />
      <AssaultOdds :id="holding.id" :group-id="force.id" />
    </template>
    <div class="row wrap">
      <button class="button primary">{{ t(against ? 'besiege' : 'send') }}</button>
      <button v-if="against" type="button" class="button" @click="send('assault')">
        {{ t('marchAndStorm') }}
      </button>
    </div>
  </DraftForm>
  <p v-else class="quiet">{{ t('nobodyToSend') }}</p>
</template>
