import type { PartKind } from '@rules/kaminohikari/character'
import type { Line } from '../sheet/lines'
import { doubting, holding, meaning, together, type Meaning } from '../sheet/meanings'
import { endsSentence, isWordy } from '../sheet/prose'
import { isMainCoin } from '../sheet/purse'
import { readThing, readThings, type Thing } from '../sheet/things'
import { draftOf, isDetail, kindOfThing, withBonusApart } from './loose-part'
import { type Figures, scoreNamed } from './sheet-figures'
import type { Parts } from './sheet-parts'

/** Reads what a character carries. */
export class GearReader {
  constructor(
    private readonly parts: Parts,
    private readonly figures: Figures,
  ) {}

  takeMoney(sums: Thing[]): Meaning {
    const held = sums.flatMap(
      ({ name, count = 0 }) => this.parts.add('counter', { name, count }) ?? [],
    )
    this.parts.describing.close()
    return { ...(together(held) ?? meaning('money')), kind: 'money' }
  }

  private addThing(thing: Thing, said?: PartKind): Meaning[] {
    const isAmmunition = said === 'weapon' && /^(?:стрелы|болты|arrows|bolts)$/i.test(thing.name)
    const kind = isAmmunition || isMainCoin(thing) ? 'counter' : (said ?? kindOfThing(thing))
    const { name, count, details } = kind === 'armour' ? withBonusApart(thing) : thing
    const bandages =
      scoreNamed(name) === 'bandages' && count !== undefined
        ? this.figures.set('bandages', count)
        : []
    if (bandages.length > 0) return bandages
    const isCounted = kind === 'counter' || kind === 'ofuda'
    const draft = draftOf(
      kind,
      name,
      isCounted || (count ?? 1) === 1 ? details : [...details, `× ${count}`],
    )
    const read = this.parts.add(kind, { ...draft, ...(isCounted && { count: count ?? 1 }) })
    if (!read) return [doubting(meaning('item'), 'linePartlyRead')]
    // A weapon has no count, so its description keeps how many there are.
    const isKept = kind === 'weapon' && count !== undefined
    return [isKept ? holding(read, { kind: 'counter', name, figures: [count] }) : read]
  }

  /** Where no heading says that things are listed, they must show it: by a count or a known name. */
  takeThings({ text, bullet }: Line, kind?: PartKind, mustShow = false): Meaning | undefined {
    const things = readThings(text, isDetail) ?? []
    const shows = things.some(
      (thing) => thing.count !== undefined || kindOfThing(thing) !== 'counter',
    )
    const isSentence =
      !bullet && things.length === 1 && endsSentence(text) && things[0]?.details.length === 0
    if (!shows && (mustShow || isSentence)) return undefined
    const read = together(things.flatMap((thing) => this.addThing(thing, kind)))
    if (things.length > 1) this.parts.describing.close()
    const isOdd =
      !shows && !kind && !bullet && things.length === 1 && isWordy(things[0]?.name ?? '')
    return read && (mustShow || isOdd) ? doubting(read, 'itemGuessed', { name: text }) : read
  }

  /** The GM has said what the line holds. */
  takeAs(kind: PartKind, text: string): Meaning | undefined {
    const things = readThings(text, isDetail) ?? [readThing(text)]
    return together(things.flatMap((thing) => this.addThing(thing, kind)))
  }
}
