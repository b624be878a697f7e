import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { call } from '@renderer/calls/bridge'

const REAL_DAY = 86_400_000
/** A weekly game may skip a week, and its GM still knows where things stand. */
const LONG_ABSENCE = 15

/** The briefing comes by itself after a long absence, each time until the GM closes it. */
export const useBriefing = defineStore('briefing', () => {
  const [isShown, daysAway] = [ref(false), ref(0)]
  // Reading leaves no trace in the file, and work on another computer none here.
  const seenAt = useRemembered('seen-at', 0)

  async function greet(): Promise<void> {
    const latest = await call('timeline.latest', {})
    if (!latest.ok || !latest.value.workedAt) return
    const days = Math.floor((Date.now() - Math.max(latest.value.workedAt, seenAt.value)) / REAL_DAY)
    if (days < LONG_ABSENCE) seenAt.value = Date.now()
    else [isShown.value, daysAway.value] = [true, days]
  }

  function close(): void {
    ;[isShown.value, daysAway.value, seenAt.value] = [false, 0, Date.now()]
  }

  void greet()
  return { isShown, daysAway, close }
})
