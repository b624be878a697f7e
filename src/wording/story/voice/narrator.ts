import type { Entry } from '@api/base/entries'
import { timeOfDay } from '@rules/calendar/time'
import { describeEntry } from '@wording/base/entries'
import type { Phrasebook } from '@wording/base/phrase'
import { sentence } from '@wording/base/telling'
import { bare, type Deed, type Said, type Speakers, type Voice } from '@wording/base/voice'
import { campSpeakers, restOf } from './camp'
import { chained, subjectOf, withArrivalsFirst, withLapsesLast, type Moment } from './flow'
import { happeningSpeakers } from './happenings'
import { moneySpeakers } from './money'
import { rewardSpeakers } from './rewards'
import { rideOf, roadSpeakers } from './road'
import { roomSpeakers } from './rooms'
import { squadSpeakers } from './squads'

const PHRASES = {
  everyone: ['you all', 'все'],
  twice: ['{words}, for the second time', '{words}, уже во второй раз'],
  thrice: ['{words}, for the third time', '{words}, уже в третий раз'],
  often: ['{words}, which makes {n} times', '{words}, уже в {n}-й раз'],
} as const satisfies Phrasebook

export interface Sentence extends Pick<Said, 'weight'> {
  text: string
  /** The GM wrote it, so it is left as it is, on a line of its own. */
  isOwn?: boolean
}

type Draft = Said & { others?: Deed[]; subject?: string }

/** A sleep that ends before this hour was a night's. */
const NOON = 12

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const finished = (words: string): string => sentence(capitalised(bare(words)))

const isSameDeed = (a: Deed, b: Deed) =>
  a.phrase === b.phrase && JSON.stringify(a.params) === JSON.stringify(b.params)

/** Tells one block of a post, and keeps what must be known across its paragraphs. */
export class Narrator {
  /** The exact entries behind the sentences that had dice. */
  readonly sums: string[] = []
  private readonly speakers: Speakers
  private readonly times = new Map<string, number>()
  private readonly titles: Set<string>

  /** `titles` are those of the encounters that the block's heading names. */
  constructor(
    private readonly voice: Voice,
    titles: string[] = [],
  ) {
    const { speakers } = voice.translator.vocabulary.voice
    const all = [
      roadSpeakers,
      campSpeakers,
      rewardSpeakers,
      moneySpeakers,
      happeningSpeakers,
      roomSpeakers,
      squadSpeakers,
      speakers,
    ]
    this.speakers = Object.assign({}, ...all.map((make) => make(voice))) as Speakers
    this.titles = new Set(titles)
  }

  tell(moments: Moment[], keeps: (said: Said) => boolean = () => true): Sentence[] {
    const drafts: Draft[] = []
    for (const draft of this.draftsOf(moments).filter(keeps)) {
      const [{ words }, last] = [draft, drafts.at(-1)]
      const joins =
        typeof words === 'object' &&
        typeof last?.words === 'object' &&
        isSameDeed(words, last.words)
      if (joins) last.others = [...(last.others ?? []), words]
      else drafts.push(draft)
    }
    const kept = drafts.filter(
      ({ isPrelude, subject }, index) => !isPrelude || drafts[index + 1]?.subject !== subject,
    )
    const worded = kept.map((draft, index) => ({
      ...draft,
      text: this.wordsOf(draft, kept[index - 1]),
      subject: draft.others ? '' : (draft.subject ?? ''),
    }))
    return chained(this.voice.translator, worded).map(({ text, weight, isOwn = false }) => ({
      ...(weight && { weight }),
      isOwn,
      text: isOwn ? text : finished(this.counted(text)),
    }))
  }

  /** A ride is one sentence, until something happens. */
  private draftsOf(moments: Moment[]): Draft[] {
    const drafts: Draft[] = []
    let ride: { hexes: Entry<'entered'>[]; draft: Draft } | undefined
    for (const { at, entry } of withLapsesLast(withArrivalsFirst(moments))) {
      if (entry.kind === 'entered') {
        if (!ride) drafts.push((ride = { hexes: [], draft: { words: '' } }).draft)
        ride.hexes.push(entry)
        ride.draft.words = rideOf(this.voice, ride.hexes, entry.at)
      } else if (entry.kind !== 'arrived' || entry.at.label !== ride?.hexes.at(-1)?.at.label) {
        ride = undefined
        drafts.push(...this.spoken(at, this.untitled(entry)))
      }
    }
    return drafts
  }

  private spoken(at: number, entry: Entry): Draft[] {
    const { translator, names } = this.voice
    if (entry.kind === 'note') return [{ words: entry.text, isOwn: true }]
    const exact = () => names.shortenedIn(describeEntry(translator, entry))
    const speak = this.speakers[entry.kind] as Speakers['note']
    const said =
      entry.kind === 'rested'
        ? restOf(this.voice, entry, timeOfDay(at).hour < NOON)
        : (speak?.(entry as never) ?? exact())
    const drafts = [said]
      .flat()
      .flatMap((each) => (typeof each === 'string' ? { words: each } : each || []))
    if (drafts.some((each: Said) => each.hasSums)) this.sums.push(exact())
    this.sums.push(...drafts.flatMap(({ sums }: Said) => (sums ? finished(sums) : [])))
    const subject = names.short(subjectOf(entry))
    return drafts.map((each) => ({ ...each, subject }))
  }

  /** An encounter or a quest is named once, and not again as the reason for all that it brought. */
  private untitled(entry: Entry): Entry {
    if ('reason' in entry && this.titles.has(entry.reason)) return { ...entry, reason: '' }
    if (entry.kind === 'quest') this.titles.add(entry.name)
    // What a squad saw on the road is all in its title, however often it was seen.
    if (!('title' in entry) || entry.kind === 'passedBy') return entry
    if (entry.kind !== 'encounter' && this.titles.has(entry.title)) return { ...entry, title: '' }
    this.titles.add(entry.title)
    return entry
  }

  private wordsOf({ words, opening, others = [] }: Draft, before?: Draft): string {
    if (typeof words === 'string')
      return opening && opening.words === before?.opening?.words
        ? opening.again + words.slice(opening.words.length)
        : words
    const { translator, names } = this.voice
    const ranked = [words, ...others].sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0))
    const all = [...new Set(ranked.map(({ who }) => who))]
    const who = names.areEveryone(all)
      ? translator.say(PHRASES.everyone)
      : translator.list(all.map((name) => names.short(name)))
    return translator.say(words.phrase, { ...words.params, who, n: Math.min(all.length, 2) })
  }

  /** What happens again just as before is told as such. */
  private counted(text: string): string {
    const words = bare(text)
    const n = (this.times.get(words) ?? 0) + 1
    this.times.set(words, n)
    if (n === 1) return words
    const phrase = n === 2 ? PHRASES.twice : n === 3 ? PHRASES.thrice : PHRASES.often
    return this.voice.translator.say(phrase, { words, n })
  }
}
