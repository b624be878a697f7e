import { block, paragraph } from '@formats/document/tree'

export const factNode = ({ id, title }, more = {}) => ({
  type: 'fact',
  attrs: { id, label: title, ...more },
})

export const retoldNode = ({ id, title, stamp }, words) =>
  block('retold', [paragraph(words)], { id, label: title, stamp })

/** A GM at the writing desk. */
export function deskOf(run, id = 'main') {
  const write = (...blocks) => run('draft.save', { id, changes: { body: block('doc', blocks) } })
  const body = () => run('draft.body', { id }).content
  const facts = (language = 'en') => run('draft.facts', { language }).facts
  return {
    write,
    body,
    facts,
    news: () => facts().filter(({ urgency }) => urgency === 'news'),
    append: (...blocks) => write(...body(), ...blocks),
    page: (style) => run('draft.page', { id, ...style }),
    copy: (style) => run('post.copyDraft', { id, ...style }),
    mark: (link) => run('post.markDraft', { id, link }),
  }
}
