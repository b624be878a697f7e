import type { Painter } from '@renderer/board/viewport'
import { pointAtPixel, type Backdrop } from '@rules/hex/backdrop'

export const picturePainter =
  (picture: ImageBitmap | undefined, backdrop: Backdrop | null): Painter =>
  (view) => {
    if (!picture || !backdrop) return
    const at = (x: number, y: number) => view.onScreen(pointAtPixel(backdrop, { x, y }))
    const [from, to] = [at(0, 0), at(backdrop.width, backdrop.height)]
    view.pen.drawImage(picture, from.x, from.y, to.x - from.x, to.y - from.y)
  }
