import type { Expression } from './expression'
import { NotationError, parseDice } from './parse'

const DICE = String.raw`\d*[dк]\d+`
const BARE = String.raw`(?<![\p{L}\d])${DICE}(?:[-+−*×](?:${DICE}|\d+))*(?![\p{L}\d])`
const BRACKETED = String.raw`\[\[(?:/r(?:oll)? )?([^\]]+)\]\]`
const INLINE = new RegExp(`${BRACKETED}|${BARE}`, 'giu')

export const INLINE_DICE = new RegExp(BARE, 'giu')

/** Replaces each roll in a text, `2d6 ghouls` or `[[3d6 * 10]] coins`; all else stays as it is. */
export function replaceDice(text: string, replace: (roll: Expression) => string): string {
  return text.replace(INLINE, (whole, inner: string | undefined) => {
    let expression
    try {
      expression = parseDice(inner ?? whole)
    } catch (error) {
      if (error instanceof NotationError) return whole
      throw error
    }
    return replace(expression)
  })
}
