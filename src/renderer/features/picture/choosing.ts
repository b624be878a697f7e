import { MAX_PICTURE_MEGABYTES } from '@api/picture'
import { useFileDialog } from '@vueuse/core'
import { act } from '../../calls/act'
import { useNotices } from '../../calls/notices'

const TYPES = ['image/png', 'image/jpeg', 'image/webp']

export interface StoredPicture {
  hash: string
  width: number
  height: number
}

async function shrink(image: ImageBitmap, longestSide: number): Promise<Blob> {
  const scale = longestSide / Math.max(image.width, image.height)
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale))
  const canvas = new OffscreenCanvas(width ?? 1, height ?? 1)
  const pen = canvas.getContext('2d')
  if (pen) pen.imageSmoothingQuality = 'high'
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 })
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''))
    reader.readAsDataURL(blob)
  })
}

async function store(file: File, longestSide: number): Promise<StoredPicture | undefined> {
  const notices = useNotices()
  if (file.size > MAX_PICTURE_MEGABYTES * 2 ** 20) {
    notices.fail({ code: 'pictureTooLarge', params: { limit: MAX_PICTURE_MEGABYTES } })
    return undefined
  }
  const image = await createImageBitmap(file).catch(() => undefined)
  if (!image) {
    notices.fail({
      code: TYPES.includes(file.type) ? 'pictureBroken' : 'pictureFormat',
      params: {},
    })
    return undefined
  }
  const { width, height } = image
  const blob = Math.max(width, height) > longestSide ? await shrink(image, longestSide) : file
  image.close()
  const done = await act('picture.add', { base64: await base64Of(blob) })
  return done && { hash: done.value.hash, width, height }
}

/** Asks for a picture and stores it in the campaign, shrunk if a side is longer than is needed. */
export function usePictureChoice(longestSide: number, use: (picture: StoredPicture) => unknown) {
  const dialog = useFileDialog({ accept: TYPES.join(), multiple: false, reset: true })
  dialog.onChange((files) => {
    if (files?.[0]) void store(files[0], longestSide).then((picture) => picture && use(picture))
  })
  return () => dialog.open()
}
