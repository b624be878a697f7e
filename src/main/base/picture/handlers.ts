import type { pictureApi } from '@api/base/picture'
import type { Handlers } from '@main/engine/context'

export const pictureHandlers: Handlers<typeof pictureApi> = {
  'picture.add': (context, { base64 }) => context.addPicture(base64),
}
