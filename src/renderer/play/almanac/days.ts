import { computed } from 'vue'
import type { Climate } from '@api/play/weather'
import { useCampaign } from '@renderer/base/campaign/store'
import type { Recurrence } from '@rules/calendar/recurrence'
import { nextDayOf } from '@rules/calendar/recurrence'
import { dawnDayOf } from '@rules/calendar/rhythm'
import { t } from './texts'

export const climateName = ({ name }: Climate): string => name ?? t('usualClimate')

export function useToday() {
  const campaign = useCampaign()
  const today = computed(() => Math.max(0, dawnDayOf(campaign.now)))
  const nextDay = (recurrence: Recurrence, from = today.value) =>
    nextDayOf(campaign.calendar, recurrence, from) ?? from
  return { today, nextDay }
}
