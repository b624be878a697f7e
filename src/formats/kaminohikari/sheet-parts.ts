import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { MAX_SCORE, part as partSchema } from '@api/kaminohikari/sheet'
import type { PartKind } from '@rules/kaminohikari/character'
import { fold } from '@wording/base/fold'
import type { LineKind } from '@wording/story/sheet-lines'
import { Describing } from '../sheet/describing'
import { figuresOf, type Entry } from '../sheet/entries'
import type { Line } from '../sheet/lines'
import { doubting, holding, meaning, together, type Meaning } from '../sheet/meanings'
import { namedIn } from '../sheet/named'
import { isMainCoin, PURSE } from '../sheet/purse'
import { withUpgrades, type Draft } from './loose-part'
import { MOST_LIKELY } from './sheet-figures'
import { tell } from './told-part'
import { readWorking } from './workings'

type Part = CharacterSheet['parts'][number]
type Style = Extract<Part, { kind: 'style' }>

function entryOf(
  kind: LineKind,
  { name, description, level, die, dice, count, ...rest }: Draft,
): Entry {
  const isRanked = kind === 'skill' || kind === 'style'
  return {
    kind,
    name,
    words: description,
    figures: figuresOf([level, dice, count === 1 ? [] : count, rest]),
    dice: figuresOf(die),
    most: isRanked || kind === 'armour' ? MOST_LIKELY : undefined,
    key: isRanked ? fold(`${kind}/${name}`) : isMainCoin({ name }) ? PURSE : undefined,
  }
}

/** The parts that a sheet has given so far, and the style that a technique would join. */
export class Parts {
  readonly list: Part[] = []
  readonly describing = new Describing()
  style: { part: Style; line: Line } | undefined

  constructor(private readonly isExact: boolean) {}

  /** What we write has its description on its own line. */
  private open(thing: { name: string; description: string }): void {
    if (!this.isExact) this.describing.open(thing)
  }

  add(kind: PartKind, draft: Draft, line?: Line, isWritten = false): Meaning | undefined {
    const part = partSchema.safeParse({ kind, ...draft }).data
    if (!part) return undefined
    this.list.push(part)
    this.open(part)
    if (part.kind === 'style' && line) this.style = { part, line }
    const { name } = part
    const lineKind = kind === 'counter' ? 'item' : kind
    let read = holding(meaning(lineKind, tell(part)), entryOf(lineKind, draft))
    if (this.isExact && isWritten) return read
    if ('level' in part && !('level' in draft)) read = doubting(read, 'levelGuessed', { name })
    if (kind === 'style' && !('nature' in draft)) read = doubting(read, 'natureGuessed', { name })
    if (kind === 'artifact' && !('attuned' in draft)) read = doubting(read, 'notAttuned', { name })
    if (kind === 'armour' && !('dice' in draft)) read = doubting(read, 'defenceGuessed', { name })
    if (kind !== 'weapon') return read
    if (!('die' in draft)) return doubting(read, 'damageGuessed', { name })
    return 'element' in draft ? read : doubting(read, 'elementGuessed', { name })
  }

  addTechnique(given: Draft): Meaning | undefined {
    const draft = this.isExact ? given : withUpgrades(given)
    const style = this.style?.part
    if (!style || style.techniques.length >= MAX_SCORE) return undefined
    const checked = partSchema.safeParse({
      kind: 'style',
      name: style.name,
      techniques: [draft],
    }).data
    const technique = checked?.kind === 'style' ? checked.techniques[0] : undefined
    if (!technique) return undefined
    style.techniques.push(technique)
    this.open(technique)
    const read = meaning('technique', [technique.name, `← ${style.name}`])
    // `улучшен до 2` is one upgrade.
    const reached = technique.upgrades > 0 && { reached: technique.upgrades + 1 }
    return holding(read, entryOf('technique', { ...draft, ...reached }))
  }

  takeWorking(text: string): Meaning | undefined {
    const part = this.list.at(-1)
    if (!part || !['style', 'ofuda', 'ritual'].includes(part.kind)) return undefined
    const above = (part.kind === 'style' && part.techniques.at(-1)) || part
    const read = readWorking(text, above)
    if (!read || (read.making && part.kind !== 'ofuda')) return undefined
    return meaning('description', [Object.assign(above, read).name])
  }

  takeNamed(kind: PartKind, { text }: Line, isMarked: boolean): Meaning | undefined {
    return together(
      namedIn(text.replace(/ \| (?=\p{Ll})/u, ' – '), isMarked).flatMap(
        (each) => this.add(kind, { ...each }) ?? [],
      ),
    )
  }
}
