import type { handbookApi, SectionPost } from '@api/story/handbook'
import { block } from '@formats/document/tree'
import { makeBbcode, makeMarkdown, makeText } from '@formats/document/writers'
import { articleBlocks, sectionPosts } from '@formats/handbook/posts'
import { hashOf } from '@main/base/version/keeping'
import type { Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { sectionCopies } from '@main/store/schema'
import { articleAbout, handbookOf } from './book'

const WRITERS = { bbcode: makeBbcode, markdown: makeMarkdown, text: makeText }

export const handbookHandlers: Handlers<typeof handbookApi> = {
  'player.handbook': (context, { language }) =>
    handbookOf(context, formattersOf(context, language)),

  'player.sections'(context, { language }) {
    const formatters = formattersOf(context, language)
    return handbookOf(context, formatters).sections.flatMap((section) =>
      sectionPosts(formatters.translator, section).map(({ title, text }, index): SectionPost => {
        const id = `${language}/${section.key}/${index + 1}`
        const stamp = hashOf(text)
        const copy = context.rows.find(sectionCopies, id)
        const copied = copy ? { realTime: copy.realTime, changed: copy.stamp !== stamp } : null
        return { id, title, text, stamp, copied }
      }),
    )
  },

  'player.markCopied'({ rows, realTime }, { id, stamp }) {
    if (rows.find(sectionCopies, id)) rows.update(sectionCopies, id, { stamp, realTime })
    else rows.insert(sectionCopies, { id, stamp, realTime })
  },

  'player.article'(context, { id, dialect, language }) {
    const article = articleAbout(context, formattersOf(context, language), id)
    if (!article) return null
    const text = WRITERS[dialect](block('doc', articleBlocks(article)))
    return { text, isSheet: article.sheet !== undefined }
  },
}
