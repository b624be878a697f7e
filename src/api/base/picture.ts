import { imageDimensionsFromData } from 'image-dimensions'
import { z } from 'zod'
import { save } from './contract'
import { refuse } from './errors'
import { hex } from './fields'

export const MAX_PICTURE_MEGABYTES = 40
const MAX_PICTURE_SIDE = 16_000

/** Where the window finds a stored picture. */
export const PICTURE_PATH = 'stavka://app/pictures/'

export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp']

/** Reads a picture's header alone, so that a huge one is refused before it is decoded. */
export function measurePicture(bytes: Uint8Array) {
  const { width, height, type } = imageDimensionsFromData(bytes) ?? refuse('pictureFormat')
  if (!PICTURE_TYPES.includes(`image/${type}`)) refuse('pictureFormat')
  if (Math.min(width, height) < 1) refuse('pictureBroken')
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    refuse('pictureTooWide', { width, height, limit: MAX_PICTURE_SIDE })
  }
  return { type: `image/${type}`, width, height }
}

const pixels = z.int().min(1).max(MAX_PICTURE_SIDE)
const pixel = z.number().min(-1e7).max(1e7)
const pixelsPerRadius = z.number().min(0.001).max(1e5)

export const pictureHash = z.string().regex(/^[0-9a-f]{64}$/)

export const picture = z.strictObject({
  hash: pictureHash,
  width: pixels,
  height: pixels,
})
export type StoredPicture = z.output<typeof picture>

export const backdrop = picture.extend({
  origin: z.strictObject({ x: pixel, y: pixel }),
  scale: z.strictObject({ x: pixelsPerRadius, y: pixelsPerRadius }),
})

export const mark = z.strictObject({ hex, pixel: z.strictObject({ x: pixel, y: pixel }) })

export const pictureApi = {
  'picture.add': save('Stores a PNG, JPEG or WebP picture under its hash', {
    base64: z.string(),
  }).returns<StoredPicture>(),
}

export type PictureError = 'pictureFormat' | 'pictureBroken' | 'pictureTooLarge' | 'pictureTooWide'
