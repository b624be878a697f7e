import type { Input } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { PARCEL_FORMAT, type ParcelFile } from '@api/story/parcel'
import { IMPORT_LIMITS, MEGABYTE } from '@formats/limits'
import { sum } from '@rules/arithmetic'
import type { Campaign } from '../campaign'

/** Chosen things as a file that another campaign imports. */
export function parcelFileOf(campaign: Campaign, choice: Input<'transfer.pack'>): ParcelFile {
  const parcel = campaign.run('transfer.pack', choice)
  const pictures = parcel.maps.flatMap(
    ({ backdrop }) => (backdrop && campaign.store.pictures.find(backdrop.hash)) ?? [],
  )
  return {
    format: PARCEL_FORMAT,
    parcel,
    pictures: Object.fromEntries(
      pictures.map(({ hash, bytes }) => [hash, bytes.toString('base64')]),
    ),
  }
}

/** The file's text. One that no import would take is not made. */
export function parcelText(file: ParcelFile, limit: number = IMPORT_LIMITS.megabytes): string {
  const requireWithin = (bytes: number) => {
    if (bytes > limit * MEGABYTE) refuse('parcelTooLarge', { limit })
  }
  // The pictures alone may be longer than a string can be.
  requireWithin(sum(Object.values(file.pictures).map(({ length }) => length)))
  const text = `${JSON.stringify(file, null, 2)}\n`
  requireWithin(Buffer.byteLength(text))
  return text
}
