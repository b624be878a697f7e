import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { ROWS_TO_A_PAGE } from '@api/world/table'
import { call } from '@renderer/calls/bridge'

/** Which of a table's rows the editor shows: a page of them all, or of those that are sought. */
export function usePaging(id: string, size: () => number) {
  const [sought, wantedPage] = [ref(''), ref(0)]

  /** Sought once, so that a row does not vanish from under the cursor as it is edited. */
  const foundIds = shallowRef<string[]>()
  watch(sought, async (text) => {
    const result = text.trim() ? await call('table.seek', { id, text }) : undefined
    if (text !== sought.value) return
    foundIds.value = result?.ok ? result.value : undefined
    wantedPage.value = 0
  })

  const count = computed(() => foundIds.value?.length ?? size())
  const lastPage = computed(() => Math.max(0, Math.ceil(count.value / ROWS_TO_A_PAGE) - 1))
  const page = computed(() => Math.min(wantedPage.value, lastPage.value))
  const from = computed(() => page.value * ROWS_TO_A_PAGE)
  return reactive({
    sought,
    count,
    page,
    lastPage,
    wanted: computed(() => ({
      from: from.value,
      ids: foundIds.value?.slice(from.value, from.value + ROWS_TO_A_PAGE),
    })),
    seek: (text: string) => void (sought.value = text),
    turnTo: (number: number) => void (wantedPage.value = number),
  })
}

export type Paging = ReturnType<typeof usePaging>
