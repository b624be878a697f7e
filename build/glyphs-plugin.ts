import fs from 'node:fs'
import type { Plugin } from 'vite'
import { GLYPHS } from '../src/api/base/glyphs.ts'

const MODULE = 'virtual:glyphs'
const ICON_SET = 'node_modules/@iconify-json/game-icons/icons.json'

/** Bundles the outlines of just the glyphs in use; the whole icon set weighs megabytes. */
export function glyphsPlugin(): Plugin {
  return {
    name: 'stavka:glyphs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined
      const { icons } = JSON.parse(fs.readFileSync(ICON_SET, 'utf8')) as {
        icons: Record<string, { body: string }>
      }
      const outlines = Object.entries(GLYPHS).map(([glyph, icon]) => [
        glyph,
        icons[icon]?.body.match(/ d="([^"]+)"/)?.[1] ?? this.error(`No icon is named ${icon}`),
      ])
      return `export default ${JSON.stringify(Object.fromEntries(outlines))}`
    },
  }
}
