import type { DocNode } from '@api/base/document'
import { block, bold, list, paragraph, type Blocks } from '@formats/document/tree'
import type { Formatters } from '@main/engine/current-campaign'
import type { Voice } from '@wording/base/voice'
import { FRAME_PHRASES } from '@wording/story/voice/frames'
import type { Narrator, Sentence } from '@wording/story/voice/narrator'

export type Speech = Formatters & Voice

/** One paragraph, in which each line that the GM wrote stands apart. */
export function passageOf(lead: (DocNode | string)[], sentences: Sentence[]): DocNode | null {
  const words = sentences.map(({ text, isOwn }, index) => {
    if (index === 0) return lead.length > 0 ? ` ${text}` : text
    return `${isOwn || sentences[index - 1]?.isOwn ? '\n' : ' '}${text}`
  })
  return lead.length + words.length > 0 ? paragraph(...lead, words.join('')) : null
}

/** The forum gives a spoiler no title, so its first line says what it holds. */
export const sumsOf = ({ translator }: Voice, { sums }: Narrator): Blocks => [
  sums.length > 0 &&
    block('spoiler', [
      paragraph(bold(translator.say(FRAME_PHRASES.sums))),
      list(sums.map((each) => [each])),
    ]),
]
