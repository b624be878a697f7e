import { reactive, watch } from 'vue'
import { isEqual, isFields, merge, type Fields } from '@renderer/calls/merge'

/**
 * What a form with a submit button holds of a stored thing. The thing may change while the form is
 * open, so the fields that the GM has left alone follow it.
 */
export function useFormDraft<Draft extends object>(stored: () => Draft) {
  const draft = reactive({ ...stored() }) as Fields

  watch(
    () => stored() as Fields,
    (now, was) => {
      for (const [field, mine] of Object.entries(draft)) {
        // An object here is one choice, as a duration is, and its parts do not mix.
        const isChosen = isFields(mine) && !isEqual(mine, was[field])
        if (!isChosen) draft[field] = merge(was[field], mine, now[field])
      }
    },
  )

  /** The fields that the GM has changed. */
  function changes(): Partial<Draft> {
    const now = stored() as Fields
    const changed = Object.entries(draft).filter(([field, mine]) => !isEqual(mine, now[field]))
    return Object.fromEntries(changed) as Partial<Draft>
  }

  return { draft: draft as Draft, changes }
}
