import type { Term } from '@rules/explained'
import { sourceName } from '@wording/base/names'
import type { Translator } from '@wording/base/translator'

/** Only these are named as the GM named them. A ruling's reason, or an effect, may be a secret. */
const NAMED = ['item', 'feature']

/** How a figure has come to differ from its base, for the players: `14, Ring +2, fatigue −8`. */
export function describeChanges(translator: Translator, [base, ...changes]: Term[]): string {
  const nameOf = ({ source, name }: Term) =>
    name && NAMED.includes(source) ? name : sourceName(translator, source).toLowerCase()
  const told = changes
    .filter(({ value }) => value !== 0)
    .map((term) => `${nameOf(term)} ${translator.signed(term.value)}`)
  return base && told.length > 0 ? [translator.number(base.value), ...told].join(', ') : ''
}
