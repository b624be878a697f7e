import type { DocNode } from '@api/base/document'
import { parseBbcode } from '@formats/forum/bbcode'
import type { Reader } from './rows'
import { postPages, posts } from './schema'

/** All that a post said, its private blocks too. One that was kept only as text is read as BBCode. */
export const documentOfPost = (rows: Reader, id: string): DocNode =>
  rows.find(postPages, id)?.document ?? parseBbcode(rows.get(posts, id).text, [])
