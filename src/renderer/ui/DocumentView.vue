<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import { isWebLink, readersOf, type DocNode, type Mark } from '@api/base/document'
import { PICTURE_PATH } from '@api/base/picture'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import { INLINE_DICE } from '@rules/dice/inline'

const TAGS: Partial<Record<DocNode['type'] | Mark['type'], string>> = {
  paragraph: 'p',
  heading: 'h2',
  bulletList: 'ul',
  orderedList: 'ol',
  listItem: 'li',
  blockquote: 'blockquote',
  codeBlock: 'pre',
  horizontalRule: 'hr',
  hardBreak: 'br',
  tableRow: 'tr',
  tableHeader: 'th',
  tableCell: 'td',
  bold: 'b',
  italic: 'i',
  underline: 'u',
  strike: 's',
  code: 'code',
}

const { document, live } = defineProps<{
  document: DocNode
  /** Marks references and dice, for the owner to follow a click on them. */
  live?: boolean
}>()

function withDice(text: string): VNodeChild {
  let from = 0
  const parts = [...text.matchAll(INLINE_DICE)].flatMap(({ 0: dice, index }) => {
    const before = text.slice(from, index)
    from = index + dice.length
    return [before, h('button', { 'data-dice': dice }, dice)]
  })
  return [...parts, text.slice(from)]
}

function marked(inner: VNodeChild, { type, attrs }: Mark): VNodeChild {
  const url = attrs?.href
  if (type !== 'link') return h(TAGS[type] ?? 'span', [inner])
  return isWebLink(url)
    ? h('button', { class: 'link', title: url, onClick: () => act('shell.openLink', { url }) }, [
        inner,
      ])
    : inner
}

function labelOf(node: DocNode): string | undefined {
  if (node.type === 'secret') return common('gmOnly')
  if (node.type !== 'private') return node.attrs?.src ?? node.attrs?.label
  return common('onlyFor', {
    names: readersOf(node)
      .map(({ name }) => name)
      .join(', '),
  })
}

function draw(node: DocNode): VNodeChild {
  const { type, text, marks = [], attrs, content = [] } = node
  if (live && type === 'reference')
    return h('button', { 'data-reference': attrs?.id }, attrs?.label)
  if (live && type === 'text') return marks.reduce(marked, withDice(text ?? ''))
  if (type === 'text' || type === 'reference') return marks.reduce(marked, text ?? attrs?.label)
  if (type === 'picture') return h('img', { src: PICTURE_PATH + attrs?.hash, alt: '' })
  const [tag, inner] = [TAGS[type], content.map(draw)]
  if (type === 'spoiler') return h('details', [h('summary', common('spoiler')), ...inner])
  if (type === 'table') return h('div', { class: 'table' }, h('table', h('tbody', inner)))
  if (tag)
    return h(tag, { start: attrs?.start, colspan: attrs?.colspan, rowspan: attrs?.rowspan }, inner)
  return h('div', { 'data-block': type, 'data-label': labelOf(node) }, inner)
}

const Drawn = () => document.content?.map(draw)
</script>

<template>
  <div class="document"><Drawn /></div>
</template>
