import fs from 'node:fs'
import { expect, test } from 'vitest'

const css = fs.readFileSync(new URL('tokens.css', import.meta.url), 'utf8')
const TEXTS = ['text', 'quiet', 'accent-text', 'ally-text', 'danger-text', 'good-text']
const GROUNDS = [
  'background',
  'panel',
  'card',
  'raised',
  'accent-wash',
  'ally-wash',
  'danger-wash',
  'good-wash',
]

function luminanceOf(token, theme) {
  const colour = css.match(
    new RegExp(`--${token}: light-dark\\((?<light>#\\w+), (?<dark>#\\w+)\\)`),
  ).groups[theme]
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

test.each(['light', 'dark'])('every %s text meets WCAG AA on every ground', (theme) => {
  for (const text of TEXTS) {
    for (const ground of GROUNDS) {
      const [a, b] = [text, ground].map((token) => luminanceOf(token, theme) + 0.05)
      expect(Math.max(a / b, b / a), `${text} on ${ground}`).toBeGreaterThanOrEqual(4.5)
    }
  }
})
