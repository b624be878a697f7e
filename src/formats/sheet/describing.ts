import { addLine } from './lines'
import { doubting, meaning, type Meaning } from './meanings'
import { endsSentence, isName, isProperty } from './prose'

interface Described {
  name: string
  description?: string | undefined
}

/** What the next line of a sheet would describe, if it is nothing else. */
export class Describing {
  thing: Described | undefined
  /** It is written in the rule text's form, which has a description beneath. */
  isInForm = false
  /** The GM may say that a line describes it though something parts them. */
  private last: Described | undefined

  open(thing: Described, isInForm = false): void {
    ;[this.thing, this.last, this.isInForm] = [thing, thing, isInForm]
  }

  close(): void {
    this.thing = undefined
  }

  /** Only prose that stands where the form expects it is added without a word to the GM. */
  add(
    text: string,
    { isSaid, isSure = isSaid }: { isSaid: boolean; isSure?: boolean },
  ): Meaning | undefined {
    const thing = isSaid ? this.last : this.thing
    if (!thing) return undefined
    thing.description = addLine(
      thing.description ?? '',
      text.replace(/^(?:описание|description): ?/i, ''),
    )
    const read = meaning('description', [thing.name])
    const isExpected = this.isInForm && (endsSentence(text) || isProperty(text) || !isName(text))
    return isSure || isExpected ? read : doubting(read, 'lineAttached', { name: thing.name })
  }
}
