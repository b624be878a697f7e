import type { Input } from '@api/index'
import { PARCEL_FORMAT, type ParcelFile } from '@api/parcel'
import type { Campaign } from '../campaign/campaign'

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
