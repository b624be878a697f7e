import type { ReadTable, Report } from '../reading'
import { isHexDescribe, readHexDescribe } from './hex-describe'
import { isInspirationPad, readInspirationPad } from './inspiration-pad'
import { isPerchance, readPerchance } from './perchance'

/** The tables of a text generator's file; `undefined` if the text is none. */
export function readGenerator(text: string, report: Report): ReadTable[] | undefined {
  if (isHexDescribe(text)) return readHexDescribe(text, report)
  if (isInspirationPad(text)) return readInspirationPad(text, report)
  return isPerchance(text) ? readPerchance(text, report) : undefined
}
