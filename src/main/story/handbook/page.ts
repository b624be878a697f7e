import serifCyrillic from '@fontsource-variable/alegreya/files/alegreya-cyrillic-wght-normal.woff2?inline'
import serifLatin from '@fontsource-variable/alegreya/files/alegreya-latin-wght-normal.woff2?inline'
import sansCyrillic from '@fontsource-variable/golos-text/files/golos-text-cyrillic-wght-normal.woff2?inline'
import sansLatin from '@fontsource-variable/golos-text/files/golos-text-latin-wght-normal.woff2?inline'
import outlines from 'virtual:glyphs'
import type { Language } from '@api/base/fields'
import { makeHandbookPage } from '@formats/handbook/page'
import { formattersOf } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { handbookOf } from './book'

const FONTS = {
  Alegreya: { latin: serifLatin, cyrillic: serifCyrillic },
  Golos: { latin: sansLatin, cyrillic: sansCyrillic },
}

const MEGABYTE = 2 ** 20

/** There is no canvas here to shrink a picture with, so one that is too large is left out. */
const PICTURE_BYTES = { each: MEGABYTE, all: 6 * MEGABYTE }

/** The handbook as one page of HTML, with its fonts, glyphs and pictures inside it. */
export function handbookHtml(store: Store, language: Language): string {
  let room = PICTURE_BYTES.all
  function pictureOf(hash: string): string | undefined {
    const picture = store.pictures.find(hash)
    if (!picture || picture.bytes.length > Math.min(room, PICTURE_BYTES.each)) return undefined
    room -= picture.bytes.length
    return `data:${picture.type};base64,${picture.bytes.toString('base64')}`
  }
  return store.transactions.reading(() => {
    const formatters = formattersOf(store, language)
    return makeHandbookPage(formatters.translator, handbookOf(store, formatters), {
      outlines,
      fonts: FONTS,
      pictureOf,
    })
  })
}
