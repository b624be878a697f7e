import { headOf } from '@main/base/namesake'
import type { Mention, Words } from '@main/engine/intent'
import { fold } from '@wording/base/fold'

const ENDINGS =
  `а я о е у ю ы и ь й ой ей ом ем ам ям ах ях ов ев ью ами ями ый ий ая яя ое ее ые ие
  ую юю ого его ому ему ым им ых их ыми ими s es`.split(/\s+/)
const SHORTEST_STEM = 3
/** Of one word in a text, this many places are tried. */
const MOST_PLACES = 200
const FILLERS = new Set(['the', 'of', 'a', 'an'])

const SENTENCE = /([^.!?…\n]+)([.!?…]*)/g
const CLAUSE_END = /[,;:()]| [—–-] | (?:а|но|but) /u
const DENIAL =
  /(?<![\p{L}'’])(?:(?<!если )(?:не(?! (?:раздумывая|задумываясь|глядя|мешкая|медля|целясь))|без|нет|not|no|without|\p{L}+n['’]t)(?: \p{L}+){0,2}|(?:(?:при|с|по)?берег\p{L}*|эконом\p{L}+|sav(?:e|ing)|keep(?:ing)?)(?: \p{L}+)?) $/u
const DENIAL_AFTER =
  /^ (?:пока |я )?(?:не (?:тра|буд|ста|исп|пью|каст|трог)|(?:при|по)?берег|конч|законч|оставл)/
const CONDITION = /(?<!\p{L})(?:если|при необходимости|в случае|if|unless|in case)(?!\p{L})/u
const MUSING =
  /(?<!\p{L})(?:бы|может быть|возможно|завтра|позже|в следующ\p{L}+|maybe|perhaps|would|might|tomorrow|later|next (?:time|turn|round))(?!\p{L})/u
const BYGONE =
  /(?<!\p{L}|как (?:и )?|as |like )(?:(?:поза)?вчера|в прошл\p{L}+|в тот раз|yesterday|last (?:time|turn|round|fight))(?!\p{L})/u

/**
 * What is left of a word without any ending that it may have. Search takes every word that starts
 * with a stem, which in prose would find «стенания» for «Стена»; here two forms must share one.
 */
function stemsOf(word: string): string[] {
  const cut = ENDINGS.flatMap((ending) =>
    word.endsWith(ending) ? word.slice(0, -ending.length) : [],
  )
  const stems = [
    word,
    ...cut.filter((stem) => stem.length >= SHORTEST_STEM || /[ое]$|^[аяуи].$/.test(stem)),
  ]
  const others = stems.flatMap((stem) => [
    // «клинок» and «клинка», «огонь» and «огня»; «боец» and «бойца»; «зелье» and «зелий».
    stem.replace(/(?<=.[^аеиоуыэюя])[ое](?=[кцнлр]$)/, ''),
    stem.replace(/(?<=[аеиоу])е(?=ц$)/, 'й'),
    stem.replace(/(?<=...)ь$/, ''),
    // «пламя» and «пламени».
    stem.replace(/(?<=м)ен$/, ''),
    stem.replace(/(?:ie|y)$/, 'i').replace(/(?:ve|fe)$/, 'f'),
  ])
  return [...new Set([...stems, ...others])]
}

interface Token {
  from: number
  to: number
  stems: string[]
  sentence: { from: number; text: string; isQuestion: boolean }
}

/** Dice are one word, lest «гуля 1к20» name the first ghoul. */
const wordsIn = (text: string) =>
  [...text.matchAll(/\p{L}+|\d+(?:[кдd]\d+)?/gu)].filter(([word]) => !FILLERS.has(fold(word)))

/** A text that is searched for the campaign's names. */
export class Text implements Words {
  private readonly sentences: Token['sentence'][]
  private readonly tokens: Token[]
  private readonly places = new Map<string, number[]>()

  constructor(text: string) {
    this.sentences = [...text.matchAll(SENTENCE)].map(({ 1: own = '', 2: end = '', index }) => ({
      from: index,
      text: fold(own),
      isQuestion: end.includes('?'),
    }))
    this.tokens = this.sentences.flatMap((sentence) =>
      wordsIn(sentence.text).map(({ 0: word, index }) => {
        const from = sentence.from + index
        return { from, to: from + word.length, stems: stemsOf(word), sentence }
      }),
    )
    for (const [index, { stems }] of this.tokens.entries())
      for (const stem of stems) {
        if (!this.places.has(stem)) this.places.set(stem, [])
        this.places.get(stem)?.push(index)
      }
  }

  naming(name: string, fits?: (mention: Mention) => boolean): Mention | undefined {
    return plainest(this.allNaming(name).filter((mention) => fits?.(mention) ?? true))
  }

  allNaming(name: string): Mention[] {
    // What stands in brackets or after a comma only describes the thing.
    const [own = ''] = fold(name)
      .split(/[(,]/)
      .filter((part) => part.trim())
    const words = wordsIn(own).map(([word]) => stemsOf(word))
    const orders = words.length === 2 ? [words, words.toReversed()] : [words]
    return orders.flatMap((order) => this.runsOf(order)).sort((a, b) => a.from - b.from)
  }

  hinting(name: string, fits?: (mention: Mention) => boolean): Mention | undefined {
    const head = headOf(name)
    return head ? this.naming(head, fits) : undefined
  }

  saying(pattern: RegExp): Mention | undefined {
    return plainest(this.allSaying(pattern))
  }

  allSaying(pattern: RegExp): Mention[] {
    const everywhere = new RegExp(pattern, `${pattern.flags}g`)
    return this.sentences
      .values()
      .flatMap((sentence) =>
        sentence.text
          .matchAll(everywhere)
          .map(({ 0: { length }, index }) =>
            mentionOf(sentence, sentence.from + index, sentence.from + index + length),
          ),
      )
      .take(MOST_PLACES)
      .toArray()
  }

  private runsOf([first = [], ...rest]: string[][]): Mention[] {
    const starts = new Set(first.flatMap((stem) => this.places.get(stem) ?? []))
    return [...starts].slice(0, MOST_PLACES).flatMap((start) => {
      const [head, last] = [this.tokens[start], this.tokens[start + rest.length]]
      const isWhole = rest.every((stems, index) =>
        this.tokens[start + 1 + index]?.stems.some((stem) => stems.includes(stem)),
      )
      return head && head.sentence === last?.sentence && isWhole
        ? mentionOf(head.sentence, head.from, last.to)
        : []
    })
  }
}

function mentionOf(sentence: Token['sentence'], from: number, to: number): Mention {
  const [{ text }, offset, end] = [sentence, from - sentence.from, to - sentence.from]
  const before = text.slice(Math.max(0, offset - 60), offset)
  const [own, after] = [text.slice(offset, end), text.slice(end, end + 30)]
  const [opening = '', closing = ''] = [
    before.split(CLAUSE_END).at(-1),
    text.slice(end, end + 60).split(CLAUSE_END)[0],
  ]
  const clause = (opening + own + closing).trim()
  return {
    from,
    to,
    sentence: text,
    offset,
    clause,
    text: own,
    before,
    after,
    isDenied: DENIAL.test(before) || DENIAL_AFTER.test(after) || BYGONE.test(clause),
    isConditional: sentence.isQuestion || CONDITION.test(text) || MUSING.test(clause),
  }
}

export const plainest = (mentions: Mention[]): Mention | undefined =>
  mentions.find(({ isDenied, isConditional }) => !isDenied && !isConditional) ??
  mentions.find(({ isDenied }) => !isDenied) ??
  mentions[0]
