import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Failure } from '@api/base/errors'
import type { Region } from '@api/story/stock'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { call } from '@renderer/calls/bridge'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { RowTooLargeError } from '@rules/stocking/deck'
import { ofKind, withEdit, without, type Entry } from '@rules/stocking/draft'
import type { Ground } from '@rules/stocking/ground'
import { directoryOf, reroll, stocking, upToDate, type Order } from '@rules/stocking/stocker'
import { newSeed, useOrder } from './order'
import { t } from './texts'

/** The page is drawn between stretches of work of this length. */
const STRETCH_MILLISECONDS = 30
const MOST_STEPS_BACK = 30

interface Draft {
  region: Region
  /** The size of its map, whose hexes a resize would move. */
  size: string
  entries: Entry[]
}

/** The draft of a region. It is no part of the campaign, but outlasts the window. */
export const useDraft = defineStore('stock-draft', () => {
  const [campaign, notices] = [useCampaign(), useNotices()]
  // As text, so that thousands of entries are not watched one by one.
  const stored = useRemembered('stockDraft', '')
  const earlier = shallowRef<string[]>([])
  const chosenKey = ref<string>()
  /** The share that is drawn, while a draft is being drawn. */
  const progress = ref<number>()
  const failure = shallowRef<Failure>()
  let [turn, lastEdited] = [0, '']

  function sizeOf(mapId: string): string | undefined {
    const map = campaign.maps.find(({ id }) => id === mapId)
    return map && `${map.cols} ${map.rows}`
  }
  const parsed = computed(() => (stored.value ? (JSON.parse(stored.value) as Draft) : undefined))
  const draft = computed(() => {
    const { region, size } = parsed.value ?? {}
    const hasZone = !region?.zoneId || campaign.zones.some(({ id }) => id === region.zoneId)
    return region && hasZone && size === sizeOf(region.mapId) ? parsed.value : undefined
  })
  const region = computed(() => draft.value?.region)
  const { data: ground, caughtUp } = useQuery(
    'stock.ground',
    () => region.value && { region: region.value },
  )
  const entries = computed(() =>
    draft.value && ground.value ? upToDate(ground.value, draft.value.entries) : [],
  )
  const places = computed(() =>
    ofKind(entries.value, 'place').sort((a, b) => a.hex.col - b.hex.col || a.hex.row - b.hex.row),
  )
  const directory = computed(() => ground.value && directoryOf(ground.value, entries.value))

  /** The keys that are typed into one entry are one step back. */
  function store(next: Draft | undefined, edited = ''): void {
    if (stored.value && (!edited || edited !== lastEdited)) {
      earlier.value = [...earlier.value, stored.value].slice(-MOST_STEPS_BACK)
    }
    lastEdited = edited
    stored.value = next ? JSON.stringify(next) : ''
  }

  function change(next: Entry[], edited?: string): void {
    if (draft.value) store({ ...draft.value, entries: next }, edited)
  }

  function stepBack(): void {
    stored.value = earlier.value.at(-1) ?? stored.value
    earlier.value = earlier.value.slice(0, -1)
    lastEdited = ''
  }

  function explain(error: unknown): undefined {
    if (!(error instanceof RowTooLargeError)) throw error
    failure.value = { code: 'stock.tableTooLarge', params: { name: error.table } }
  }

  /** `undefined` if it was cancelled. */
  async function drawOn(land: Ground, order: Order, mine: number): Promise<Entry[] | undefined> {
    const work = stocking(land, order)
    for (let since = performance.now(); turn === mine;) {
      const step = work.next()
      if (step.done) return step.value
      if (performance.now() - since < STRETCH_MILLISECONDS) continue
      progress.value = step.value
      await promiseTimeout(0)
      since = performance.now()
    }
    return undefined
  }

  async function draw(asked: Region, order: Order): Promise<void> {
    const mine = ++turn
    ;[progress.value, failure.value] = [0, undefined]
    const result = await call('stock.ground', { region: asked })
    const held = region.value?.mapId === asked.mapId ? entries.value : []
    const drawn = result.ok
      ? await drawOn(result.value, { ...order, earlier: held }, mine).catch(explain)
      : void (failure.value = result.error)
    if (turn !== mine) return
    if (drawn?.length === 0) notices.tell(t('nothingDrawn'))
    else if (drawn) store({ region: asked, size: sizeOf(asked.mapId) ?? '', entries: drawn })
    await caughtUp()
    progress.value = undefined
  }

  function cancel(): void {
    turn++
    progress.value = undefined
  }

  function drawAgain(key: string): void {
    try {
      const dealing = { seed: newSeed(), mayRepeat: useOrder().form.mayRepeat }
      const next = ground.value && reroll(ground.value, entries.value, key, dealing)
      if (next) change(next)
      else notices.tell(t('noOther'))
    } catch (error) {
      explain(error)
    }
  }

  /** Once it is in the atlas, undo is the way back. */
  function forget(): void {
    ;[stored.value, earlier.value] = ['', []]
  }

  return {
    region,
    map: computed(() => campaign.maps.find(({ id }) => id === region.value?.mapId)),
    ground,
    entries,
    places,
    directory,
    chosenKey,
    chosen: computed(
      () => places.value.find(({ key }) => key === chosenKey.value) ?? places.value[0],
    ),
    progress,
    failure,
    canStepBack: computed(() => earlier.value.length > 0),
    draw,
    cancel,
    drawAgain,
    stepBack,
    forget,
    discard: () => store(undefined),
    lock: (key: string, locked: boolean) => change(withEdit(entries.value, key, { locked })),
    edit: (key: string, changes: Partial<Entry>) =>
      change(withEdit(entries.value, key, changes), key),
    remove: (key: string) => change(without(entries.value, [key])),
    fill: (text: string, entry: Entry) => directory.value?.fill(text, entry) ?? text,
    nameOf: (key: string | undefined) => directory.value?.get(key)?.name ?? '',
  }
})
