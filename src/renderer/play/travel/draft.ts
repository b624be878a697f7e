import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { Pace, Preference, Task } from '@api/play/order'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useMapView } from '@renderer/world/map/store'
import { HOUR } from '@rules/calendar/time'
import { useSelection } from '../map/selection'
import { standingPlan } from './going-on'

export const TASK_KINDS = [
  'march',
  'scout',
  'salvage',
  'patrol',
  'follow',
  'return',
  'passage',
  'supply',
] as const satisfies Task['kind'][]

export const needsGoal = (kind: Task['kind']): boolean =>
  kind !== 'follow' && kind !== 'return' && kind !== 'supply'

/** The order that the GM is putting together for the selected group. */
export const useOrderDraft = defineStore('order-draft', () => {
  const mapView = useMapView()
  const selection = useSelection()
  const kind = ref<Task['kind']>('march')
  const details = reactive({ returns: false, workHours: 8, minutes: 30, targetId: '' })
  const supply = reactive({
    holdingId: '',
    targetId: '',
    load: null as number | null,
    repeats: false,
  })
  const prefer = ref<Preference>('fastest')
  const partyPace = useRemembered<Pace>('pace', 'forced')
  /** Another pace for the order that the group has. */
  const newPace = ref<Pace>()
  /** While the typed goal is refused, no other may be marched to in its place. */
  const isGoalRefused = ref(false)

  const task = computed((): Task | undefined => {
    const { returns, workHours, minutes, targetId } = details
    const chosen = mapView.map?.manual ? 'passage' : kind.value
    if (chosen === 'scout') return { kind: chosen, returns }
    if (chosen === 'salvage') return { kind: chosen, minutes: Math.round(workHours * HOUR) }
    if (chosen === 'passage') return { kind: chosen, minutes }
    if (chosen === 'follow') return targetId ? { kind: chosen, targetId } : undefined
    if (chosen === 'supply')
      return supply.holdingId && supply.targetId ? { kind: chosen, ...supply } : undefined
    return { kind: chosen }
  })

  /** `undefined` until there is enough to give an order. */
  const order = computed((): Input<'travel.order'> | undefined => {
    const { group, stops } = selection
    const wanted = task.value?.kind
    const to = stops.at(-1) ?? (wanted === 'salvage' ? group.hex : null) ?? undefined
    if (!wanted || (needsGoal(wanted) && !to)) return undefined
    const pace = group.kind === 'party' ? partyPace.value : undefined
    const way = { to, via: stops.slice(0, -1), prefer: prefer.value, pace }
    return { groupId: group.id, task: task.value, ...way }
  })

  /** The new order, or else the one that the group has. */
  const plan = computed((): Input<'travel.order'> | undefined => {
    const [{ group }, { map }] = [selection, mapView]
    if (group.mapId !== map?.id || isGoalRefused.value) return undefined
    return order.value ?? standingPlan(group, newPace.value)
  })

  function choosePace(pace: Pace): void {
    partyPace.value = pace
    if (!order.value) newPace.value = pace
  }

  function clear(): void {
    selection.stops = []
    kind.value = 'march'
    details.targetId = ''
    newPace.value = undefined
  }
  watch(
    () => selection.group.id,
    () => ([kind.value, newPace.value, supply.holdingId] = ['march', undefined, '']),
    { flush: 'sync' },
  )
  return { kind, details, supply, prefer, isGoalRefused, task, order, plan, choosePace, clear }
})
