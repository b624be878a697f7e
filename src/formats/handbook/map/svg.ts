import { sum } from '@rules/arithmetic'
import type { Point } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import type { Binding } from '../binding'
import { markup, type Markup } from '../html'
import { middleOf, pairOf, rounded, type Face, type Label, type Shape } from './shapes'

const GLYPH_BOX = 512

/** In ems of a bold sans; the first that fits a letter counts. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[\s.,:;!'’|ijl]/u, 0.28],
  [/[ftrI()г-]/u, 0.4],
  [/[MWЖШЩЮМФЫ…]/u, 0.92],
  [/[mwжшщюмфы]/u, 0.8],
  [/\p{Lu}/u, 0.68],
  [/[\p{Ll}\d]/u, 0.57],
]
const NARROWING = { sans: 1, serif: 0.88 }

/** No font can be measured here. The guess is then imposed on the text, so it holds on any phone. */
export const guessWidth = (text: string, { family, size }: Face): number =>
  size *
  NARROWING[family] *
  sum(Array.from(text, (letter) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1))

export function placing({ x, y }: Point, size: number): string {
  const corner = pairOf({ x: x - size / 2, y: y - size / 2 })
  return `translate(${corner})scale(${(size / GLYPH_BOX).toFixed(4)})`
}

function glyphSvg(binding: Binding, shape: Shape & { kind: 'glyph' }): Markup {
  const { at, glyph, size, colour, halo } = shape
  const rim = halo && markup` stroke="${halo}" stroke-width="${Math.round((3 * GLYPH_BOX) / size)}"`
  return markup`<use href="${binding.glyph(glyph)}" transform="${placing(at, size)}" fill="${colour}"${rim}/>`
}

function labelSvg({ text, face, box, textWidth, colour, backing }: Label): Markup {
  const [{ x, y }, height] = [middleOf(box), box.bottom - box.top]
  const isPill = backing.kind === 'pill'
  const pill = markup`<rect x="${rounded(box.left)}" y="${rounded(box.top)}"
    width="${rounded(box.right - box.left)}" height="${rounded(height)}" rx="${rounded(height / 2)}"
    fill="${backing.colour}"/>`
  return markup`${isPill && pill}<text class="${face.family}" x="${rounded(x)}"
    y="${rounded(y + 0.33 * face.size)}" font-size="${face.size}" textLength="${rounded(textWidth)}"
    lengthAdjust="spacingAndGlyphs"
    fill="${colour}"${!isPill && markup` stroke="${backing.colour}" stroke-width="3.5"`}>${text}</text>`
}

export function shapeSvg(binding: Binding, shape: Shape): Markup {
  if (shape.kind === 'label') return labelSvg(shape)
  if (shape.kind === 'glyph') return glyphSvg(binding, shape)
  if (shape.kind === 'disc') {
    const { at, radius, fill } = shape
    return markup`<circle cx="${rounded(at.x)}" cy="${rounded(at.y)}" r="${rounded(radius)}"
      fill="${fill}" stroke="${INK.night}" stroke-width="2"/>`
  }
  const { outline, fill = 'none', stroke } = shape
  const dash = stroke?.dash && markup` stroke-dasharray="${stroke.dash.map(rounded).join(' ')}"`
  const line =
    stroke && markup` stroke="${stroke.colour}" stroke-width="${rounded(stroke.width)}"${dash}`
  return markup`<path d="${outline}" fill="${fill}"${line}/>`
}
