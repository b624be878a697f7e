import { shallowReactive, watchEffect } from 'vue'
import { PICTURE_PATH } from '@api/base/picture'
import { useNotices } from '@renderer/calls/notices'

export async function loadPicture(hash: string): Promise<ImageBitmap | undefined> {
  const image = Object.assign(new Image(), { src: PICTURE_PATH + hash })
  try {
    await image.decode()
    return await createImageBitmap(image)
  } catch {
    useNotices().fail({ code: 'pictureBroken', params: {} })
    return undefined
  }
}

/** Stored pictures by their hashes; each appears once it is decoded. */
export function usePictures(hashes: () => (string | null | undefined)[]) {
  const [pictures, asked] = [shallowReactive(new Map<string, ImageBitmap>()), new Set<string>()]
  watchEffect(() => {
    for (const hash of hashes()) {
      if (!hash || asked.has(hash)) continue
      asked.add(hash)
      void loadPicture(hash).then((picture) => picture && pictures.set(hash, picture))
    }
  })
  return pictures
}
