import type { DocNode } from '@api/base/document'
import type { Input } from '@api/base/endpoints'
import type { Language } from '@api/base/fields'
import type { ParcelFile } from '@api/story/parcel'
import type { Imported } from '@api/story/transfer'
import { transformed } from '@formats/document/tree'
import type { Campaign } from '../campaign'

export interface Delivery extends Pick<ParcelFile, 'parcel' | 'pictures'> {
  name: string
  language: Language
  /** Notes that the GM has asked to replace. They are saved as typed text is, and the old become versions. */
  rewrites?: Input<'prose.save'>[]
}

/** Stores a parcel's pictures and runs its import, all or nothing. */
export function bringIn(
  campaign: Campaign,
  { name, parcel, pictures, language, rewrites = [] }: Delivery,
): Imported {
  return campaign.atomically(() => {
    const hashes = new Map(
      Object.entries(pictures).map(([key, base64]) => [
        key,
        campaign.run('picture.add', { base64 }).hash,
      ]),
    )
    const stored = (node: DocNode): DocNode =>
      node.type === 'picture'
        ? { type: 'picture', attrs: { hash: hashes.get(node.attrs?.id ?? '') } }
        : node
    const notes = parcel.notes.map((note) => ({ ...note, body: transformed(note.body, stored) }))
    for (const rewrite of rewrites) campaign.run('prose.save', rewrite)
    return campaign.run('transfer.import', { name, language, parcel: { ...parcel, notes } })
  })
}
