import { defineStore } from 'pinia'
import { computed, shallowReactive } from 'vue'
import type { Result } from '@api/base/contract'
import type { Failure } from '@api/base/errors'
import type { Saved } from '@api/base/version'
import type { Order } from './order'
import { perform } from './perform'
import { refresh } from './queries'

/** Text that the GM has typed, from the first key until it is stored. Plain data, for the journal. */
export interface Typed {
  /** Names the field to the GM. */
  label: string
  text: string
  /** What stores it. An ordinary field learns that only when it commits. */
  order?: Order | undefined
  /** For notes and prose: the new value, and the one that it was made from. */
  edit?: { value: unknown; base: unknown } | undefined
  failure?: Failure | undefined
  /** What it would replace may have changed unseen, so only the GM may have it stored. */
  isDoubtful?: boolean | undefined
}

/** A locked file holds up every other call while it is tried, so the tries grow rarer. */
const RETRY_MILLISECONDS = [1000, 2000, 4000, 8000, 15_000]

/** Such a refusal says nothing against the text, and may pass. */
export const isAboutFile = ({ code }: Failure): boolean => /^(file|disk)/.test(code)

const isStuck = ({ failure, isDoubtful }: Typed) => Boolean(failure ?? isDoubtful)

export const useUnsaved = defineStore('unsaved', () => {
  const typed = shallowReactive(new Map<string, Typed>())
  /** The labels of the texts that met a change, and were kept as versions; until the GM has seen it. */
  const conflicts = shallowReactive(new Map<string, string>())
  /** A field on the screen tries again by itself, since it can see what it would replace. */
  const fields = new Map<string, () => Promise<unknown>>()
  const sending = new Map<string, Promise<Result | undefined>>()
  let tries = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function amend(key: string, changes: Partial<Typed>): void {
    const held = typed.get(key)
    if (held) typed.set(key, { ...held, ...changes })
  }

  async function send(key: string): Promise<Result | undefined> {
    const { order, edit, text, label = '' } = typed.get(key) ?? {}
    if (!order) return undefined
    const input = edit ? { ...order.input, base: edit.base } : order.input
    const result = await perform({ ...order, input })
    if (result?.ok === false) {
      amend(key, { failure: result.error, isDoubtful: typed.get(key)?.isDoubtful && !edit })
      if (isAboutFile(result.error)) retryLater()
      return result
    }

    const clashed = edit && (result?.value as Saved | undefined)?.clashed
    if (clashed) {
      conflicts.set(key, label)
      await refresh(null)
    }
    const now = typed.get(key)
    if (now?.order === order && now.text === text) typed.delete(key)
    else if (now) {
      // More was typed meanwhile, on top of what is now stored.
      const rebased = now.edit && edit && !clashed ? { ...now.edit, base: edit.value } : now.edit
      amend(key, { failure: undefined, edit: rebased })
      if (clashed) return send(key)
    }
    return result
  }

  /** One text's saves go in turn, since each builds on the last. */
  function store(key: string): Promise<Result | undefined> {
    const turn = (sending.get(key)?.then(() => send(key)) ?? send(key)).finally(() => {
      if (sending.get(key) === turn) sending.delete(key)
    })
    sending.set(key, turn)
    return turn
  }

  async function settled(): Promise<void> {
    while (sending.size > 0) await Promise.all(sending.values())
  }

  /** Stops at the first that the file refuses, since the rest would fare no better. */
  async function retry(): Promise<void> {
    await settled()
    for (const key of [...typed.keys()]) {
      const { failure, isDoubtful } = typed.get(key) ?? {}
      if (!failure || isDoubtful) continue
      await (fields.get(key)?.() ?? store(key))
      const again = typed.get(key)?.failure
      if (again && isAboutFile(again) && !typed.get(key)?.isDoubtful) {
        tries++
        return retryLater()
      }
    }
    tries = 0
  }

  function retryLater(): void {
    clearTimeout(timer)
    const pause = RETRY_MILLISECONDS[tries] ?? Math.max(...RETRY_MILLISECONDS)
    timer = setTimeout(() => void retry(), pause)
  }

  return {
    typed,
    conflicts,
    fields,
    stuck: computed(() => [...typed].filter(([, each]) => isStuck(each))),
    amend,
    store,
    settled,
    retry,

    /** Takes a field's latest text. It stays marked as refused until a save goes through. */
    hold(key: string, text: Typed): void {
      typed.set(key, { failure: typed.get(key)?.failure, ...text })
    },

    /** Stores a waiting text on the GM's word. */
    async insist(key: string): Promise<void> {
      const order = typed.get(key)?.order
      if (order) amend(key, { order: { ...order, givesWay: undefined } })
      await (fields.get(key)?.() ?? store(key))
    },

    /** Whether it is left to the timer, which spares the GM a try at every pause. */
    awaitsRetry(key: string): boolean {
      const failure = typed.get(key)?.failure
      return failure !== undefined && isAboutFile(failure)
    },

    /** Marks the waiting texts that have neither a base nor a field to tell them of a change. */
    doubt(isAffected: (order: Order) => boolean = () => true): void {
      for (const [key, { order, edit, failure }] of typed)
        if (failure && order && !edit && !fields.has(key) && isAffected(order))
          amend(key, { isDoubtful: true })
    },
  }
})
