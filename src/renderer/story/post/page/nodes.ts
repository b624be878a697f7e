import { Mark, Node } from '@tiptap/core'
import { Plugin } from '@tiptap/pm/state'
import StarterKit from '@tiptap/starter-kit'
import { VueNodeViewRenderer } from '@tiptap/vue-3'
import { isWebLink, postDocument, type DocNode } from '@api/base/document'
import { common } from '@renderer/i18n/common'
import { Picture, Reference } from '../../note/extensions'
import { Limits } from '../../note/limits'
import { Secrecy, Secret } from '../../note/secret'
import FactBlock from './FactBlock.vue'
import PrivateBlock from './PrivateBlock.vue'

type Attribute = keyof NonNullable<DocNode['attrs']>

/** What is pasted may come from anywhere, so only attributes that can be stored are taken. */
function attributesIn({ dataset }: HTMLElement) {
  try {
    const attrs: unknown = JSON.parse(dataset.attrs ?? '{}')
    return { label: dataset.label, ...postDocument.parse({ type: 'doc', attrs }).attrs }
  } catch {
    return {}
  }
}

const blockOf = (name: DocNode['type'], attributes: Attribute[], content?: string) =>
  Node.create({
    name,
    group: 'block',
    ...(content ? { content, defining: true } : { atom: true, draggable: true }),
    addAttributes: () =>
      Object.fromEntries(
        attributes.map((each) => [
          each,
          { default: undefined, rendered: false, parseHTML: () => null },
        ]),
      ),
    parseHTML: () => [{ tag: `div[data-block=${name}]`, getAttrs: attributesIn }],
    renderHTML({ node: { attrs } }) {
      const label = name === 'spoiler' ? common('spoiler') : (attrs.src as string | undefined)
      const own = { 'data-block': name, 'data-attrs': JSON.stringify(attrs), 'data-label': label }
      return content ? ['div', own, 0] : ['div', own]
    },
  })

const asFact = { addNodeView: () => VueNodeViewRenderer(FactBlock) }
const LETTERS = /^\p{L}+$/u

/** A reference in ordinary words, which can be declined or replaced like any others. */
const Mention = Mark.create({
  name: 'mention',
  inclusive: false,
  addAttributes: () => ({
    id: {
      rendered: false,
      parseHTML: ({ dataset }: HTMLElement) => dataset.mention ?? dataset.reference,
    },
  }),
  // A note's reference is pasted as one of these.
  parseHTML: () => [{ tag: 'span[data-mention], span[data-reference]', priority: 60 }],
  renderHTML: ({ mark }) => ['span', { 'data-mention': String(mark.attrs.id) }, 0],
  addProseMirrorPlugins() {
    const { type } = this
    return [
      new Plugin({
        props: {
          // An ending belongs to the reference, and the space after it does not.
          handleTextInput({ state, dispatch }, from, to, text) {
            const before = state.doc.resolve(from).nodeBefore
            if (!before || !type.isInSet(before.marks)) return false
            if (!LETTERS.test((before.text?.at(-1) ?? ' ') + text)) return false
            dispatch(state.tr.replaceWith(from, to, state.schema.text(text, before.marks)))
            return true
          },
        },
      }),
    ]
  },
})

export const POST_NODES = [
  StarterKit.configure({ link: { openOnClick: false, shouldAutoLink: isWebLink } }),
  Secret,
  Secrecy,
  Limits,
  Picture,
  Reference,
  Mention,
  blockOf('spoiler', ['nsfw'], 'block+'),
  blockOf('image', ['src']),
  blockOf('private', ['readers', 'label'], 'block+').extend({
    isolating: true,
    addNodeView: () => VueNodeViewRenderer(PrivateBlock),
  }),
  blockOf('fact', ['id', 'label', 'brief']).extend(asFact),
  blockOf('retold', ['id', 'label', 'brief', 'stamp'], 'block+').extend({
    ...asFact,
    isolating: true,
  }),
]
