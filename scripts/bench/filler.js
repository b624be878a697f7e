/** Is in a few of the notes, posts and entries, for `search` to find. */
export const RARE_WORD = 'Zyxomancer'

const WORDS =
  'ash banner cinder dusk ember ford gate hollow iron keep lantern marsh north oath pyre ridge siege tower vale ward'.split(
    ' ',
  )

export const upTo = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index)

/**
 * @param {number} seed
 * @param {number} length
 */
export const textOf = (seed, length) =>
  upTo(length)
    .map((index) => WORDS[(seed * 7 + index * index * 3 + (seed % (index + 1))) % WORDS.length])
    .join(' ')

/** @param {string[]} paragraphs */
export const documentOf = (paragraphs) => ({
  type: 'doc',
  content: paragraphs.map((text) => ({ type: 'paragraph', content: [{ type: 'text', text }] })),
})
