import type { PictureError } from '@api/base/picture'
import type { Phrasebook } from './phrase'

export const pictureErrors: Phrasebook<PictureError> = {
  pictureFormat: [
    'The picture must be a PNG, JPEG or WebP file.',
    'Картинка должна быть в формате PNG, JPEG или WebP.',
  ],
  pictureBroken: [
    'The picture is damaged and cannot be read. Save it again from an image editor.',
    'Картинка повреждена и не читается. Сохраните её заново в редакторе.',
  ],
  pictureTooLarge: [
    'The picture may be at most {limit} MB.',
    'Картинка должна быть не больше {limit} МБ.',
  ],
  pictureTooWide: [
    'The picture is {width} × {height} pixels. Scale it down to at most {limit} a side.',
    'Размер картинки — {width} × {height}. Уменьшите её до {limit} точек по стороне.',
  ],
}
