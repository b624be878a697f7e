import type { pictureApi } from '@api/picture'
import type { Handlers } from '../../campaign/context'

export const pictureHandlers: Handlers<typeof pictureApi> = {
  'picture.add': (desk, { base64 }) => desk.addPicture(base64),
}
