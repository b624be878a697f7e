<script setup lang="ts">
import { X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Failure } from '@api/base/errors'
import { PREFERENCES } from '@api/play/order'
import type { Forecast } from '@api/play/travel'
import type { MapView } from '@api/world/map'
import { useCampaign } from '@renderer/base/campaign/store'
import { plainKeyOf } from '@renderer/base/shell/keys'
import { act } from '@renderer/calls/act'
import FailureLine from '@renderer/ui/FailureLine.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import { spotName } from '@wording/base/names'
import { usePassingTime } from '../clock/passing'
import { useGame } from '../game'
import { useSelection } from '../map/selection'
import OrderQueue from '../squad/OrderQueue.vue'
import QueueButton from '../squad/QueueButton.vue'
import SupplyOutcome from '../squad/SupplyOutcome.vue'
import CrossingForm from './CrossingForm.vue'
import { useOrderDraft } from './draft'
import { marchOf, nextDeed, obstacleOf } from './going-on'
import OrderFields from './OrderFields.vue'
import PaceChoice from './PaceChoice.vue'
import RouteForecast from './RouteForecast.vue'
import { t } from './texts'

const { map, forecast } = defineProps<{ map: MapView; forecast?: Forecast; noWay?: Failure }>()
const [selection, draft, pass, router] = [
  useSelection(),
  useOrderDraft(),
  usePassingTime(),
  useRouter(),
]
const campaign = useCampaign()
const groupId = computed(() => selection.group.id)
const isParty = computed(() => selection.group.kind === 'party')
const goal = computed(() => {
  if (!forecast?.goal) return undefined
  const beyond = campaign.maps.find(({ id }) => id === forecast.mapId && id !== map.id)
  return [beyond?.name, spotName(forecast.goal)].filter(Boolean).join(' › ')
})
const obstacle = computed(() => obstacleOf(selection.group))
const deed = computed(() =>
  draft.plan && forecast && !obstacle.value
    ? nextDeed(selection.group, draft.plan, forecast)
    : undefined,
)
const restPage = useGame().useRestPage?.(() => selection.group)

async function march(oneHex: boolean): Promise<void> {
  if (draft.plan && (await pass('travel.march', marchOf(draft.plan, oneHex)))) draft.clear()
}

async function order(): Promise<void> {
  if (draft.plan && (await act('travel.order', draft.plan))) draft.clear()
}

/** An ordinary rest is one click; one that needs a choice opens the game's page for it. */
function rest(): unknown {
  if (restPage?.value) return router.push(restPage.value)
  return pass('camp.rest', { groupId: groupId.value })
}

function drop(): void {
  if (draft.order) draft.clear()
  else void act('travel.halt', { groupId: groupId.value })
}

useEventListener('keydown', (event) => {
  const isOnControl = (event.target as Element).closest('button, a, summary')
  if (plainKeyOf(event) !== 'Enter' || event.repeat || isOnControl || !forecast) return
  void (isParty.value ? march(false) : order())
})
</script>

<template>
  <section class="stack">
    <div v-if="goal || noWay || selection.group.order" class="row">
      <h3 class="grow two-lines">{{ goal ? t('route', { to: goal }) : t('task') }}</h3>
      <button
        v-if="isParty && forecast && (draft.order || selection.group.halted)"
        class="link fine"
        :title="t('orderHint')"
        @click="order"
      >
        {{ t('orderOnly') }}
      </button>
      <IconButton small :icon="X" :label="t(draft.order ? 'dropRoute' : 'hold')" @click="drop" />
    </div>
    <p v-else class="quiet fine">{{ t('pickDestination') }}</p>
    <OrderFields :map />
    <div class="row">
      <button
        v-if="!isParty"
        class="button primary grow"
        :title="t('orderHint')"
        :disabled="!forecast || !(draft.order || selection.group.halted)"
        @click="order"
      >
        {{ t(!draft.order && selection.group.halted ? 'carryOn' : 'order') }}
      </button>
      <button
        class="button"
        :class="{ 'primary grow': isParty }"
        :disabled="!deed"
        @click="march(false)"
      >
        {{ t(deed ?? 'march') }} <kbd v-if="isParty">Enter</kbd>
      </button>
      <button v-if="isParty" class="button" :disabled="deed !== 'march'" @click="march(true)">
        {{ t('oneHex') }}
      </button>
      <button class="button" :disabled="Boolean(obstacle ?? selection.group.camp)" @click="rest">
        {{ t('rest') }}
      </button>
    </div>
    <p v-if="obstacle && selection.group.order" class="quiet fine">{{ t(`first.${obstacle}`) }}</p>
    <QueueButton
      v-if="!isParty && selection.group.order && draft.order && !draft.isGoalRefused"
      :order="{ ...draft.order, groupId }"
      @done="draft.clear"
    />
    <OrderQueue :group="selection.group" />
    <CrossingForm :group="selection.group" />
    <FailureLine :failure="noWay" />
    <SupplyOutcome v-if="forecast?.supply" :entry="forecast.supply" />
    <RouteForecast v-if="forecast?.legs.length" :forecast :group-id>
      <SegmentedChoice
        v-if="draft.order && draft.task?.kind !== 'passage'"
        v-model="draft.prefer"
        small
        :label="t('prefer')"
        :options="optionsOf(PREFERENCES, (each) => t(`prefer.${each}`))"
      />
      <PaceChoice v-if="isParty" :forecast />
    </RouteForecast>
  </section>
</template>
