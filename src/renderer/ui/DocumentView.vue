<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import { isWebLink, type DocNode, type Mark } from '@api/base/document'
import { PICTURE_PATH } from '@api/base/picture'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'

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
  bold: 'b',
  italic: 'i',
  underline: 'u',
  strike: 's',
  code: 'code',
}

const { document } = defineProps<{ document: DocNode }>()

function marked(inner: VNodeChild, { type, attrs }: Mark): VNodeChild {
  const url = attrs?.href
  if (type !== 'link') return h(TAGS[type] ?? 'span', [inner])
  return isWebLink(url)
    ? h('button', { class: 'link', title: url, onClick: () => act('shell.openLink', { url }) }, [
        inner,
      ])
    : inner
}

function draw({ type, text, marks = [], attrs, content = [] }: DocNode): VNodeChild {
  if (type === 'text' || type === 'reference') return marks.reduce(marked, text ?? attrs?.label)
  if (type === 'picture') return h('img', { src: PICTURE_PATH + attrs?.hash, alt: '' })
  const tag = TAGS[type]
  return h(
    tag ?? 'div',
    tag
      ? { start: attrs?.start }
      : { 'data-block': type, 'data-label': type === 'secret' ? common('gmOnly') : attrs?.label },
    content.map(draw),
  )
}

const Drawn = () => document.content?.map(draw)
</script>

<template>
  <div class="document"><Drawn /></div>
</template>
