import { isWebLink, type DocNode } from '@api/base/document'
import type { Article } from '@api/story/handbook'
import { bold, paragraph } from '@formats/document/tree'
import { withoutBlanks } from '@formats/handbook/blanks'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { describeEntry } from '@wording/base/entries'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { toldPosts, type ToldPost } from '../player/story'

const daysOf = ({ translator, dates }: Formatters, lines: ToldPost['lines']): DocNode[] =>
  [...Map.groupBy(lines, ({ at }) => dates.day(at))].flatMap(([day, own]) => [
    paragraph(bold(day)),
    paragraph(own.map(({ entry }) => describeEntry(translator, entry)).join('\n')),
  ])

export const bodyOfTold = (formatters: Formatters, { page, lines }: ToldPost): DocNode[] =>
  withoutBlanks(page?.content ?? daysOf(formatters, lines))

function linkTo({ translator }: Formatters, href: string): DocNode[] {
  const text = translator.say(HANDBOOK_PHRASES.onForum)
  const link: DocNode = { type: 'text', text, marks: [{ type: 'link', attrs: { href } }] }
  return isWebLink(href) ? [paragraph(link)] : []
}

export const storyArticles = (context: QueryContext, formatters: Formatters): Article[] =>
  toldPosts(context).flatMap((post) => {
    const [{ id, at, link }, body] = [post, bodyOfTold(formatters, post)]
    const title = `${formatters.dates.date(at)}, ${formatters.dates.clock(at)}`
    return body.length > 0
      ? { id, title, facts: [], body: [...body, ...linkTo(formatters, link)] }
      : []
  })
