import { Node } from '@tiptap/core'
import StarterKit from '@tiptap/starter-kit'
import { PICTURE_PATH } from '@api/base/picture'
import { Dice } from './dice'
import { Limits } from './limits'
import { Secrecy, Secret } from './secret'
import { TABLE_EXTENSIONS } from './tables'

const attribute = (name: string) => ({
  default: undefined,
  rendered: false,
  parseHTML: (element: HTMLElement) => element.dataset[name],
})

/** The window makes neither kind, but a script may, and they must outlast an edit. */
const framed = (name: 'spoiler' | 'private') =>
  Node.create({
    name,
    group: 'block',
    content: 'block+',
    defining: true,
    addAttributes: () => ({ label: attribute('label') }),
    parseHTML: () => [{ tag: `div[data-block=${name}]` }],
    renderHTML: ({ node }) => [
      'div',
      { 'data-block': name, 'data-label': node.attrs.label as string | undefined },
      0,
    ],
  })

/** Only a picture that the campaign holds; a pasted one from the web is dropped, and never fetched. */
export const Picture = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({ hash: attribute('hash') }),
  parseHTML: () => [{ tag: 'img[data-hash]' }],
  renderHTML: ({ node }) => [
    'img',
    { src: PICTURE_PATH + String(node.attrs.hash), 'data-hash': String(node.attrs.hash), alt: '' },
  ],
})

export const Reference = Node.create({
  name: 'reference',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => ({ id: attribute('reference'), label: attribute('label') }),
  parseHTML: () => [{ tag: 'span[data-reference]' }],
  renderHTML: ({ node: { attrs } }) => [
    'span',
    { 'data-reference': String(attrs.id), 'data-label': String(attrs.label) },
    String(attrs.label),
  ],
  renderText: ({ node }) => String(node.attrs.label),
})

export const NOTE_EXTENSIONS = [
  StarterKit.configure({ link: { openOnClick: false } }),
  Secret,
  Secrecy,
  framed('spoiler'),
  framed('private'),
  ...TABLE_EXTENSIONS,
  Picture,
  Reference,
  Dice,
  Limits,
]
