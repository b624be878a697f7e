import type { DocNode } from '@api/base/document'
import type { Article, Handbook, Portrayal, SheetLine } from '@api/story/handbook'
import type { PlayerMap } from '@api/story/player'
import { labelOf } from '@rules/hex/labels'
import type { Translator } from '@wording/base/translator'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { block, bold, heading, list, paragraph, type Blocks } from '../document/tree'
import { makeBbcode } from '../document/writers'

/** What the forum takes in one post, less room for a title. */
const POST_LETTERS = 99_000

const BETWEEN = '\n\n'

const linesOf = (lines: SheetLine[]): DocNode | false =>
  lines.length > 0 &&
  block(
    'bulletList',
    lines.map(({ name, detail, text, parts = [] }) =>
      block('listItem', [
        paragraph(bold(name), detail && ` (${detail})`, text && ` — ${text}`),
        linesOf(parts),
      ]),
    ),
  )

function sheetBlocks({ gauges, tables, lists }: Portrayal): Blocks {
  const figures = tables.map(({ title, figures: all }) => {
    const told = all.map(({ name, value, note }) =>
      note ? `${name} ${value} (${note.replaceAll('\n', ', ')})` : `${name} ${value}`,
    )
    return paragraph(bold(title), `: ${told.join('; ')}.`)
  })
  return [
    list(gauges.map(({ name, left, max }) => [`${name}: ${left}/${max}`])),
    block('spoiler', [
      ...figures,
      ...lists.flatMap(({ title, lines }) => [heading(title, 3), linesOf(lines)]),
    ]),
  ]
}

/** The picture goes as an attachment; this is what it shows. */
const mapBlocks = (map: PlayerMap): Blocks => [
  list([
    ...map.legend.flatMap(({ sign, label }) => (['zone', 'scale'].includes(sign) ? [[label]] : [])),
    ...map.groups.map(({ name, hex }) => [`${name}: ${labelOf(map, hex)}`]),
    ...map.forces.map(({ name, hex, seen }) => [`${name}: ${labelOf(map, hex)} (${seen})`]),
  ]),
]

export const articleBlocks = ({ title, facts, sheet, map, body }: Article): Blocks => [
  paragraph(bold(title), facts.length > 0 && ` — ${facts.join(', ')}`),
  ...body,
  ...(sheet ? sheetBlocks(sheet) : []),
  ...(map ? mapBlocks(map) : []),
]

/** An article in one piece or, if it is longer than a post, block by block. */
function piecesOf(article: Article): string[] {
  const texts = articleBlocks(article)
    .flatMap((each) => (each ? makeBbcode(each) : []))
    .filter(Boolean)
  const whole = texts.join(BETWEEN)
  return whole.length > POST_LETTERS ? texts : [whole]
}

/** Posts are filled from the start, so a section that only grows changes only its last. */
export function sectionPosts(
  translator: Translator,
  { title, articles }: Handbook['sections'][number],
): { title: string; text: string }[] {
  const texts: string[] = []
  for (const piece of articles.flatMap(piecesOf)) {
    const longer = `${texts.at(-1)}${BETWEEN}${piece}`
    if (texts.length > 0 && longer.length <= POST_LETTERS) texts[texts.length - 1] = longer
    else texts.push(piece)
  }
  return texts.map((text, index) => {
    const own = index > 0 ? translator.say(HANDBOOK_PHRASES.part, { title, n: index + 1 }) : title
    return { title: own, text: makeBbcode(heading(own.toUpperCase())) + BETWEEN + text }
  })
}
