import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import type { Failure } from '@api/base/errors'
import type { Amendment, Edit, Retcon, Visit } from '@api/story/history'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { useShell } from '@renderer/base/shell/store'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { language } from '@renderer/i18n'
import { storeTypedText } from '@renderer/ui/editing'

/** The retcon that is being put together. It waits on this computer until it is accepted. */
export const useRetcon = defineStore('retcon', () => {
  const [campaign, shell] = [useCampaign(), useShell()]
  const amendment = useRemembered<Amendment>('retcon', { edits: [] })
  const [preview, failure] = [shallowRef<Retcon>(), shallowRef<Failure>()]
  const [dropped, refunded] = [ref<string[]>([]), ref<string[]>([])]
  /** The secrets that the GM has agreed to let out. */
  const allowed = ref<string[]>([])

  const isWorking = ref(false)

  async function propose(next: Amendment): Promise<void> {
    isWorking.value = true
    const result =
      next.edits.length > 0
        ? await call('history.retcon', { ...next, language: language.value }, { preview: true })
        : undefined
    isWorking.value = false
    preview.value = result?.ok ? result.value : undefined
    failure.value = result?.ok === false ? result.error : undefined
    amendment.value = { edits: next.edits, ticket: preview.value?.ticket ?? next.ticket }
  }

  function discard(): Promise<void> {
    ;[dropped.value, refunded.value, allowed.value] = [[], [], []]
    return propose({ edits: [] })
  }

  /** Play may go on while a retcon waits, and is then part of what it replays. */
  function onPresentHead(): Amendment {
    const { edits, ticket } = amendment.value
    return { edits, ticket: ticket && { ...ticket, base: campaign.history.head } }
  }
  // A preview may be long, so one that is out of date is only dropped, until the GM looks again.
  watch(
    () => campaign.history.head,
    (head) => {
      const { ticket } = amendment.value
      if (!shell.state?.past && ticket?.base !== head) preview.value = undefined
    },
  )

  const refusals = computed(
    () => preview.value?.conflicts.filter(({ kind }) => kind === 'refused') ?? [],
  )
  const orphans = computed(
    () =>
      preview.value?.consequences?.orphans.filter(
        ({ encounter }) => !refunded.value.includes(encounter.id),
      ) ?? [],
  )

  return {
    amendment,
    preview,
    failure,
    dropped,
    refunded,
    refusals,
    orphans,
    isDecided: computed(
      () =>
        orphans.value.length === 0 && refusals.value.every(({ id }) => dropped.value.includes(id)),
    ),
    allowed,
    isExposureAllowed: computed(
      () =>
        preview.value?.consequences?.exposed.every((each) => allowed.value.includes(each)) ?? true,
    ),
    discard,
    isWorking,
    catchUp: () => propose(onPresentHead()),
    add: (edit: Edit) => propose({ ...onPresentHead(), edits: [...amendment.value.edits, edit] }),

    visit: (step: number, purpose: Visit['purpose']) =>
      shell.leaveBy('shell.visitPast', { ...onPresentHead(), step, purpose }),

    async comeBack(keeping: boolean): Promise<void> {
      storeTypedText()
      const left = await act('shell.leavePast', {})
      if (left && keeping) await propose(left.value)
    },

    /** Before the campaign is left, keeps what has been done in a visit to the past. */
    async keepVisit(): Promise<void> {
      const left = shell.state?.past && (await call('shell.leavePast', {}))
      if (left?.ok) amendment.value = left.value
      await nextTick()
    },

    async accept(onlyPresent = false) {
      const [asked, accept] = [amendment.value, preview.value?.conflicts.map(({ id }) => id)]
      amendment.value = { edits: [] }
      const done = await act('history.retcon', { ...asked, accept, onlyPresent })
      await (done ? discard() : propose(asked))
      return done
    },
  }
})
