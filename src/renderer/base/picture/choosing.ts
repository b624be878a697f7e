import { useFileDialog } from '@vueuse/core'
import { failureOf, refuse } from '@api/base/errors'
import {
  MAX_PICTURE_MEGABYTES,
  measurePicture,
  PICTURE_TYPES,
  type StoredPicture,
} from '@api/base/picture'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'

/** The longest side that every graphics card takes as one texture. */
export const MAP_PICTURE_SIDE = 8192

async function shrink(image: ImageBitmap, longestSide: number): Promise<Blob> {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height))
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale))
  const canvas = new OffscreenCanvas(width ?? 1, height ?? 1)
  const pen = canvas.getContext('2d')
  if (pen) pen.imageSmoothingQuality = 'high'
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 })
}

async function readPicture(file: File, longestSide: number): Promise<string> {
  if (file.size > MAX_PICTURE_MEGABYTES * 2 ** 20) {
    refuse('pictureTooLarge', { limit: MAX_PICTURE_MEGABYTES })
  }
  const { width } = measurePicture(await file.bytes())
  const image = await createImageBitmap(file).catch(() => refuse('pictureBroken'))
  // A phone's photo may be stored on its side, and then its header gives the wrong width.
  const isUsable = Math.max(image.width, image.height) <= longestSide && image.width === width
  const blob = isUsable ? file : await shrink(image, longestSide)
  image.close()
  return (await blob.bytes()).toBase64()
}

/** Asks for a picture and stores it in the campaign, shrunk if a side is longer than is needed. */
export function usePictureChoice(longestSide: number, use: (picture: StoredPicture) => unknown) {
  const dialog = useFileDialog({ accept: PICTURE_TYPES.join(), multiple: false, reset: true })

  async function store(file: File): Promise<void> {
    try {
      const done = await act('picture.add', { base64: await readPicture(file, longestSide) })
      if (done) use(done.value)
    } catch (error) {
      useNotices().fail(failureOf(error))
    }
  }
  dialog.onChange((files) => void (files?.[0] && store(files[0])))
  return () => dialog.open()
}
