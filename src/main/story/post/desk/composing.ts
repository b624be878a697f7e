import { readersOf, type DocNode } from '@api/base/document'
import type { Language } from '@api/base/fields'
import type { Flaw } from '@api/story/desk'
import { aroundPrivate } from '@formats/document/audience'
import { block, isInline } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { STRAY_TAG } from '@formats/forum/bbcode-tags'
import { privateTagAt } from '@formats/forum/private-blocks'
import type { QueryContext } from '@main/engine/context'
import { isKnown } from '../../player/world'
import { briefOf } from '../facts/bundles'
import { documentOf, factsAtHand, stampOf } from '../facts/untold'
import { factIdsIn, possibleReaders } from './drafts'

const EXCERPT = 60

function excerptOf(text: string, from = 0): string {
  const [line = ''] = text.slice(from).trim().split('\n')
  return line.length > EXCERPT ? `${line.slice(0, EXCERPT)}…` : line
}

function tagFlawsIn({ content = [] }: DocNode): Flaw[] {
  const text = content.map((each) => each.text ?? each.attrs?.label ?? '\n').join('')
  const [privateAt, strayAt] = [privateTagAt(text), text.search(STRAY_TAG)]
  if (privateAt >= 0) return [{ kind: 'privateTag', text: excerptOf(text, privateAt) }]
  return strayAt >= 0 ? [{ kind: 'strayTag', text: excerptOf(text, strayAt) }] : []
}

/** A post may well be where the players first hear of a thing, so this bars nothing. */
function nameFlawsIn(context: QueryContext, { content = [] }: DocNode): Flaw[] {
  return content.flatMap(({ text, attrs, marks }): Flaw[] => {
    const id = attrs?.id ?? marks?.find(({ type }) => type === 'mention')?.attrs?.id
    return id && !isKnown(context, id)
      ? [{ kind: 'secretName', text: excerptOf(text ?? attrs?.label ?? '') }]
      : []
  })
}

/** A draft as the players would get it now, and what posting it would close. */
export function compose(context: QueryContext, body: DocNode, language: Language) {
  const { bundles, muteIds } = factsAtHand(context, factIdsIn(body))
  const heroes = new Map(possibleReaders(context).map((hero) => [hero.id, hero]))
  const flaws: Flaw[] = []
  const [told, passed, worded] = [new Set<string>(), new Set(muteIds), new Set<string>()]

  function factIn({ type, attrs = {}, content = [] }: DocNode): DocNode[] {
    const { id = '', label = '', brief, stamp = '' } = attrs
    const whole = bundles.get(id)
    const short = whole && brief && briefOf(whole)
    const bundle = short && short.lines.length > 0 ? short : whole
    if (type === 'retold' && stamp !== stampOf(context, whole))
      flaws.push({ kind: 'staleWords', text: label })

    const isRepeated = type === 'fact' && worded.has(id)
    const generated = type === 'fact' && bundle && documentOf(context, language, bundle).content
    const blocks = isRepeated ? [] : generated || content.flatMap(posted)
    // A block with no words tells nothing, so its facts go on waiting.
    if (!blocks.some((each) => makeText(each).trim())) return blocks
    worded.add(id)
    for (const line of bundle?.lines ?? []) told.add(line.id)
    for (const line of whole?.lines ?? []) passed.add(line.id)
    if (whole?.kind === 'place' || whole?.kind === 'record') passed.add(id)
    return blocks
  }

  function privateIn(node: DocNode): DocNode[] {
    const content = (node.content ?? []).flatMap(posted)
    const readers = readersOf(node).map((reader) => heroes.get(reader.id) ?? { name: reader.name })
    const text = makeText(block('doc', content))
    if (!text.trim()) return []
    if (readers.length === 0 || readers.some(({ id }) => !id))
      flaws.push({ kind: 'noReader', text: excerptOf(text) })
    return [block('private', content, { readers })]
  }

  function posted(node: DocNode): DocNode[] {
    const { type, content } = node
    if (type === 'picture') flaws.push({ kind: 'localPicture', text: '' })
    if (type === 'secret' || type === 'picture') return []
    if (type === 'fact' || type === 'retold') return factIn(node)
    if (type === 'private') return privateIn(node)
    if (isInline(node) || type === 'image' || type === 'horizontalRule') return [node]
    if (content?.some(isInline)) flaws.push(...tagFlawsIn(node), ...nameFlawsIn(context, node))
    const left = (content ?? []).flatMap(posted)
    // An empty frame would show where a secret stood.
    return left.length > 0 ? [{ ...node, content: left }] : []
  }

  const blocks = (body.content ?? []).flatMap(posted).flatMap(aroundPrivate)
  return {
    document: block('doc', blocks),
    flaws,
    toldIds: [...told],
    passedIds: [...passed].filter((id) => !told.has(id)),
  }
}
