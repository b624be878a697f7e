import { modulo } from '../arithmetic'
import type { Hex, Layout } from '../hex/grid'
import { centreOf } from '../hex/plane'
import { capitalised } from '../tables/grammar'
import type { Cast, DraftPlace } from './draft'
import { NO_WAY, readBlank, WAYS, type Blank } from './vocabulary'

/** An entry of a draft, or something that the campaign has. */
export interface Listed extends Partial<Pick<DraftPlace, 'hex' | 'cast' | 'words'>> {
  key: string
  name: string
}

/** A stretch of a text; with a `key`, it is the name of that thing. */
export interface Stretch {
  text: string
  key?: string
}

const BLANK = /<(\p{L}{1,20})>/u
const OPENS_SENTENCE = /(^|[.!?…]\s|\n)[«“"]?$/

export const blanksIn = (text: string): Blank[] =>
  text.split(BLANK).flatMap((each, index) => (index % 2 === 1 ? (readBlank(each) ?? []) : []))

function wayBetween(layout: Layout, from: Hex, to: Hex) {
  const [a, b] = [centreOf(layout, from), centreOf(layout, to)]
  const turns = Math.atan2(b.y - a.y, b.x - a.x) / (2 * Math.PI)
  return WAYS[modulo(Math.round(turns * WAYS.length), WAYS.length)]
}

/** Fills the blanks in a draft's texts with the names that things have now. */
export class Directory {
  private readonly listed: Map<string, Listed>

  constructor(
    private readonly layout: Layout,
    listed: Listed[],
  ) {
    this.listed = new Map(listed.map((each) => [each.key, each]))
  }

  get(key: string | undefined): Listed | undefined {
    return this.listed.get(key ?? '')
  }

  /** A blank that nothing fills stays as it was typed. */
  stretchesOf(text: string, speaker: { key: string; cast: Cast }): Stretch[] {
    let before = ''
    return text.split(BLANK).flatMap((piece, index) => {
      const filling = index % 2 === 1 ? this.fillingOf(piece, speaker) : undefined
      const stretch = filling ?? { text: index % 2 === 1 ? `<${piece}>` : piece }
      if (filling && OPENS_SENTENCE.test(before)) stretch.text = capitalised(stretch.text)
      before = (before + stretch.text).slice(-4)
      return stretch.text ? stretch : []
    })
  }

  fill(text: string, speaker: { key: string; cast: Cast }): string {
    return this.stretchesOf(text, speaker)
      .map((stretch) => stretch.text)
      .join('')
  }

  private fillingOf(typed: string, speaker: { key: string; cast: Cast }): Stretch | undefined {
    const blank = readBlank(typed)
    const place = this.get(speaker.cast.place ?? speaker.key)
    const nameOf = (key: string | undefined) => {
      const listed = this.get(key)
      return listed && { text: listed.name, key: listed.key }
    }
    const wordFor = (word: string | undefined) => (word ? { text: word } : undefined)
    switch (blank) {
      case undefined:
        return undefined
      case 'place':
        return place?.hex && nameOf(place.key)
      case 'home':
      case 'giver':
      case 'other':
        return nameOf(speaker.cast[blank])
      case 'person':
      case 'faction':
        return nameOf(place?.cast?.[blank]) ?? wordFor(place?.words?.[blank])
      case 'foe':
      case 'treasure':
        return wordFor(place?.words?.[blank])
      case 'way': {
        const from = this.get(speaker.cast.home)?.hex
        const way = from && place?.hex && wayBetween(this.layout, from, place.hex)
        // It answers in the language in which it was asked, which is that of the table.
        return wordFor((way ?? NO_WAY)[/^[a-z]/i.test(typed) ? 0 : 1])
      }
    }
  }
}
