declare module 'virtual:glyphs' {
  /** SVG paths in a box of 512 by 512. */
  const outlines: Record<import('@api/base/glyphs').Glyph, string>
  export default outlines
}
