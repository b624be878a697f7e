import { useRouter } from 'vue-router'
import type { EncounterView } from '@api/play/encounter'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'

/** Goes to the board of an encounter, laying it out if need be, or to a new fight of that name. */
export function useFightOpening() {
  const router = useRouter()
  return async (from: EncounterView | string): Promise<string | undefined> => {
    const start = async (input: { title: string } | { encounterId: string }) =>
      (await act('fight.start', input))?.value.id
    const id =
      typeof from === 'string'
        ? await start({ title: from })
        : from.tactical
          ? from.id
          : await start({ encounterId: from.id })
    if (id) await router.push(linkTo('fights', id))
    return id
  }
}
