import { Report, type ReadTable } from '../reading'
import { isHexDescribe, readHexDescribe } from './hex-describe'
import { isInspirationPad, readInspirationPad } from './inspiration-pad'
import { isPerchance, readPerchance } from './perchance'

/** The tables of a text generator's file; `undefined` if the text is none. */
export function readGenerator(text: string, report: Report): ReadTable[] | undefined {
  if (isHexDescribe(text)) return readHexDescribe(text, report)
  if (isInspirationPad(text)) return readInspirationPad(text, report)
  return isPerchance(text) ? readPerchance(text, report) : undefined
}

/** Those that a page of Markdown keeps in its blocks of code. Each block has lists of its own. */
export function fencedGeneratorsIn(page: string, report: Report): ReadTable[] {
  return page
    .split(/^```.*$/m)
    .flatMap((code, index) =>
      index % 2 === 1
        ? (readGenerator(
            code,
            new Report(`${report.file} (${(index + 1) / 2})`, report.warnings),
          ) ?? [])
        : [],
    )
}
