import { defineStore } from 'pinia'
import { computed, inject, reactive, ref, shallowRef, triggerRef } from 'vue'
import type { Result } from '@api/base/contract'
import type { Value } from '@api/base/endpoints'
import type { ErrorCode, Failure } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import type { Parcel } from '@api/story/parcel'
import type { Imported } from '@api/story/transfer'
import type { ReadAs } from '@formats/read-as'
import { Report } from '@formats/reading'
import { useCampaign } from '@renderer/base/campaign/store'
import { useShell } from '@renderer/base/shell/store'
import { call } from '@renderer/calls/bridge'
import { refresh } from '@renderer/calls/queries'
import { language, translator } from '@renderer/i18n'
import { terrainName } from '@wording/base/names'
import { TRANSFER_WORDS } from '@wording/story/file-words'
import { useKeying } from './keying'
import { usePasting } from '../inbox/pasting'
import {
  START_READER,
  type Offered,
  type Preview,
  type ReaderMessage,
  type ReadOrder,
} from './reader'

export const KINDS = [
  'maps',
  'places',
  'tables',
  'characters',
  'foes',
  'items',
  'wares',
  'notes',
  'sessions',
] as const
export type Kind = (typeof KINDS)[number]

const PIECE_BYTES = 8 * 2 ** 20

/** An import, from the files that were offered to the step that brings them in. */
export const useImport = defineStore('import', () => {
  const [campaign, shell] = [useCampaign(), useShell()]
  const { paste } = usePasting()
  const startReader = inject(START_READER) as () => Worker
  const files = shallowRef<Offered[]>([])
  const readAs = ref<ReadAs>()
  const preview = shallowRef<Preview>()
  const failure = shallowRef<Failure>()
  /** Set while there is work to wait for; its share is known only for the reading. */
  const busy = ref<{ doing: 'reading' | 'writing'; progress?: number }>()
  const leftOut = reactive(new Set<object>())
  const keying = useKeying(preview, leftOut)
  let worker: Worker | undefined

  const name = computed(
    () =>
      (files.value[0]?.path.split('/')[0] ?? '').slice(0, LIMITS.name).trim() ||
      preview.value?.parcel.characters[0]?.sheet.name ||
      translator.say(TRANSFER_WORDS.pasted),
  )

  const chosen = computed((): Parcel | undefined => {
    const parcel = preview.value?.parcel
    if (!parcel) return undefined
    const kept = {
      ...parcel,
      ...Object.fromEntries(
        KINDS.map((kind) => [kind, parcel[kind].filter((thing) => !leftOut.has(thing))]),
      ),
      places: keying.chosen,
    }
    const terrains = parcel.terrains.filter(({ becomes }) => becomes !== 'new')
    return kept.maps.length > 0 ? kept : { ...kept, zones: [], terrains }
  })

  function reset(): void {
    worker?.terminate()
    if (busy.value?.doing === 'writing') void call('shell.cancel', {})
    preview.value = failure.value = busy.value = undefined
    leftOut.clear()
  }

  function read(offered: Offered[], as?: ReadAs): void {
    if (busy.value?.doing === 'writing' || offered.length === 0) return
    reset()
    ;[files.value, readAs.value, busy.value, shell.dialog] = [
      offered,
      as,
      { doing: 'reading', progress: 0 },
      'import',
    ]
    worker = startReader()
    const finish = (outcome: { preview?: Preview; failure?: Failure }) => {
      reset()
      ;[preview.value, failure.value] = [outcome.preview, outcome.failure]
    }
    worker.onerror = () => finish({ failure: { code: 'internal', params: {} } })
    worker.onmessage = ({ data }: MessageEvent<ReaderMessage>) => {
      if ('fault' in data) console.error(data.fault)
      if ('progress' in data) busy.value = { doing: 'reading', progress: data.progress }
      else if ('preview' in data && data.preview.thread) {
        close()
        void paste(data.preview.thread)
      } else finish(data)
    }
    void send(worker, offered, as)
  }

  async function send(reader: Worker, offered: Offered[], as: ReadAs | undefined): Promise<void> {
    const bestiary = await call('foe.list', {})
    reader.postMessage({
      files: offered,
      readAs: as,
      destination: {
        system: campaign.system,
        terrains: campaign.terrains.map((each) => ({
          id: each.id,
          name: terrainName(translator, each),
        })),
        heroes: campaign.roster.map(({ id, name }) => ({ id, name })),
        foes: bestiary.ok ? bestiary.value.map(({ id, name }) => ({ id, name })) : [],
        firstMapName: campaign.maps[0] ? undefined : new Report(name.value).stem,
        fallbackName: translator.say(TRANSFER_WORDS.pasted),
      },
    } satisfies ReadOrder)
  }

  /** Changes one of the things that are previewed. */
  function amend<Thing extends object>(thing: Thing, changes: Partial<Thing>): void {
    Object.assign(thing, changes)
    triggerRef(preview)
  }

  async function importWhole(campaignName: string): Promise<Result<Value<'shell.importCampaign'>>> {
    const [work, blob = new Blob()] = [busy.value, files.value[0]?.blob]
    const failed = (code: ErrorCode) => ({
      ok: false as const,
      error: { code, params: { file: name.value } },
    })
    for (let start = 0; start < blob.size; start += PIECE_BYTES) {
      const bytes = await blob
        .slice(start, start + PIECE_BYTES)
        .bytes()
        .catch(() => undefined)
      if (!bytes) return failed('import.unreadable')
      const sent = await call('shell.sendExport', {
        base64: bytes.toBase64(),
        isFirst: start === 0,
      })
      if (!sent.ok) return sent
      if (busy.value !== work) return failed('import.cancelled')
    }
    return call('shell.importCampaign', {
      name: campaignName.slice(0, LIMITS.name).trim() || name.value,
      source: name.value,
    })
  }

  async function accept(): Promise<Imported | undefined> {
    if (!preview.value) return undefined
    const { campaign: whole, pictures } = preview.value
    ;[busy.value, failure.value] = [{ doing: 'writing' }, undefined]
    const delivery = JSON.stringify({
      name: name.value,
      language: language.value,
      parcel: chosen.value,
      pictures,
      rewrites: keying.rewrites,
    })
    const result = await (whole ? importWhole(whole.name) : call('shell.import', { delivery }))
    await refresh(null)
    busy.value = undefined
    if (!result.ok) failure.value = result.error
    return result.ok && !whole ? result.value : undefined
  }

  function close(): void {
    reset()
    ;[files.value, shell.dialog] = [[], undefined]
  }

  return {
    files,
    name,
    readAs,
    preview,
    chosen,
    failure,
    busy,
    leftOut,
    keying,
    read,
    amend,
    accept,
    reset,
    close,
  }
})
