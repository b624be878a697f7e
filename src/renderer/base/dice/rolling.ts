import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { translator } from '@renderer/i18n'
import { describeEntry } from '@wording/base/entries'

/** True of a roll with a mistake in it too, so that the mistake can be pointed at. */
export const looksLikeDice = (text: string): boolean =>
  /[dкд]\s*[\d%]|^\s*\d+[dкд]\s*$/i.test(text) && !/\p{L}{3}/u.test(text)

export async function rollAloud(expression: string, secret = false) {
  const done = await act('dice.roll', { expression, secret })
  if (done)
    useNotices().tell(describeEntry(translator, { kind: 'roll', label: '', roll: done.value }))
  return done
}
