import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Failure } from '@api/base/errors'
import { translator } from '@renderer/i18n'
import { describeFailure } from '@wording/base/failures'

export interface Notice {
  id: number
  tone: 'plain' | 'failure'
  text: string
  action?: { label: string; run(): unknown }
}

const MILLISECONDS = { plain: 6000, failure: 12_000 }

/** One message of each tone at a time, so that they never pile up over the work. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([])
  let lastId = 0

  function dismiss(id: number): void {
    shown.value = shown.value.filter((notice) => notice.id !== id)
  }

  function show(notice: Omit<Notice, 'id'>): void {
    const id = ++lastId
    shown.value = [...shown.value.filter(({ tone }) => tone !== notice.tone), { ...notice, id }]
    setTimeout(() => dismiss(id), MILLISECONDS[notice.tone])
  }

  return {
    shown,
    dismiss,
    /** After a change, an earlier refusal or offer is about a campaign that is no more. */
    clearOutdated() {
      shown.value = shown.value.filter(({ tone, action }) => tone !== 'failure' && !action)
    },
    tell: (text: string, action?: Notice['action']) => show({ tone: 'plain', text, action }),
    fail: (failure: Failure) =>
      show({
        tone: failure.code === 'cancelled' ? 'plain' : 'failure',
        text: describeFailure(translator, failure),
      }),
  }
})
