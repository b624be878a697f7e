<script setup lang="ts">
import { PACES } from '@api/play/order'
import type { Forecast } from '@api/play/travel'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { useOrderDraft } from './draft'
import { t } from './texts'

const { forecast } = defineProps<{ forecast: Forecast }>()
const [{ dates }, draft] = [useCampaign(), useOrderDraft()]
const { data: other } = useQuery(
  'travel.forecast',
  () => draft.plan && { ...draft.plan, pace: PACES.find((pace) => pace !== forecast.pace) },
)

/** With no food for its camps, a march with them is no longer, and is a choice all the same. */
const differs = ({ arrives, rations }: Forecast) =>
  arrives !== forecast.arrives || rations.needed !== forecast.rations.needed

function costOf({ legs, rations }: Forecast): string {
  const tired = new Set(legs.flatMap(({ tires }) => tires.map(({ who }) => who.id))).size
  return t('paceCost', { tired, rations: rations.needed })
}
</script>

<template>
  <div
    v-if="other && other.pace !== forecast.pace && differs(other)"
    class="row tight"
    role="group"
    :aria-label="t('pace')"
  >
    <button
      v-for="each in forecast.pace === 'forced' ? [forecast, other] : [other, forecast]"
      :key="each.pace"
      class="button grow"
      :aria-pressed="each === forecast"
      @click="draft.choosePace(each.pace)"
    >
      <b>{{ t(`pace.${each.pace}`) }}</b>
      <span>{{ dates.moment(each.arrives) }}</span>
      <span>{{ costOf(each) }}</span>
      <span v-if="each.rations.needed > each.rations.held + each.drawn" class="bad">{{
        t('tooLittleFood')
      }}</span>
    </button>
  </div>
</template>

<style scoped>
.button {
  flex-direction: column;
  gap: 0;
  align-self: stretch;
  padding: 4px;
  font-size: 12px;
  white-space: normal;
  text-align: center;
}
</style>
