import { z } from 'zod'
import { save } from './contract'

export const MAX_PICTURE_MEGABYTES = 40

/** Where the window finds a stored picture. */
export const PICTURE_PATH = 'stavka://app/pictures/'

export const pictureApi = {
  'picture.add': save('Stores a PNG, JPEG or WebP picture under its hash', {
    base64: z.string(),
  }).returns<{ hash: string }>(),
}
