import { DURATION_KINDS, type Duration } from '@rules/effect'
import { SKILL_USES, WEIGHTS } from '@rules/kaminohikari/character'
import { BASES, ELEMENTS, NATURES } from '@rules/kaminohikari/elements'
import { TARGETS, type Modifier } from '@rules/kaminohikari/stats'
import { ART_AIMS, ART_ROLLS, UPGRADES } from '@rules/kaminohikari/working'
import type { Translator } from '@wording/base/translator'
import { describeModifiers } from '@wording/kaminohikari/describe'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { DURATION_LABELS, WORKING_LABELS } from '@wording/kaminohikari/working'
import { SHEET_WORDS } from '@wording/story/file-words'
import { readLevelled, readSigned } from '../sheet/figures'
import { keysOf, lexicon, readWhole } from '../text/words'

/** How one field of a Kaminohikari part is written after its label, and read back. */
interface Detail {
  /** `undefined` leaves the field out; an empty text leaves the label alone. */
  write(translator: Translator, value: never): string | undefined
  read(text: string): unknown
}

const whole: Detail = { write: (_, value: number | null) => value?.toString(), read: readWhole }

/** A name or a roll may hold the marks that part the details, so those are written full-width. */
const [MARKS, WIDE_MARKS] = ['();', '（）；']
const swapped = (text: string, from: string, to: string) =>
  text.replace(/./g, (mark) => to[from.indexOf(mark)] ?? mark)
const plain: Detail = {
  write: (_, text: string | null) => (text ? swapped(text, MARKS, WIDE_MARKS) : undefined),
  read: (text) => swapped(text, WIDE_MARKS, MARKS),
}

const durationNamed = lexicon(DURATION_KINDS, (kind) => [DURATION_LABELS[kind]])
const duration: Detail = {
  write(translator, lasts: Duration | null) {
    if (!lasts) return undefined
    const count = 'rounds' in lasts ? lasts.rounds : 'minutes' in lasts ? lasts.minutes : ''
    return `${count} ${translator.say(DURATION_LABELS[lasts.kind])}`.trim()
  },
  read(text) {
    const [, count, label = ''] = /^(\d*)\s*(.*)$/.exec(text) ?? []
    const kind = durationNamed(label)
    if (kind === 'rounds') return { kind, rounds: Number(count) }
    return kind === 'time' ? { kind, minutes: Number(count) } : kind && { kind }
  },
}

const flag = (shownWhen: boolean): Detail => ({
  write: (_, value: boolean) => (value === shownWhen ? '' : undefined),
  read: (text) => (text ? undefined : shownWhen),
})

function choice<Key extends string>(
  keys: readonly Key[],
  wordOf: (key: Key) => keyof typeof KAMINOHIKARI_WORDS,
): Detail {
  return {
    write: (translator, key: Key) => translator.word(wordOf(key)),
    read: lexicon(keys, (key) => [KAMINOHIKARI_WORDS[wordOf(key)]]),
  }
}

function listOf(read: (text: string) => unknown) {
  return (text: string) => {
    const values = text.split(/, (?![^[]*\])/).map(read)
    return values.includes(undefined) ? undefined : values
  }
}

const use = choice(SKILL_USES, (each) => `use.${each}`)
const targetNamed = lexicon(TARGETS, (target) => [
  KAMINOHIKARI_WORDS[`source.${target}`],
  target === 'dice' ? 'Кости' : '',
])

const DETAILS = {
  level: whole,
  upgrades: whole,
  nature: choice(NATURES, (each) => `nature.${each}`),
  weight: choice(WEIGHTS, (each) => `weight.${each}`),
  element: choice(ELEMENTS, (each) => `source.${each}`),
  die: whole,
  basis: choice(BASES, (each) => `source.${each}`),
  skillId: plain,
  reach: whole,
  dice: whole,
  count: whole,
  minutes: whole,
  drain: whole,
  speed: whole,
  counterId: plain,
  spends: whole,
  roll: choice(ART_ROLLS, (each) => `artRoll.${each}`),
  need: whole,
  aim: choice(ART_AIMS, (each) => `artAim.${each}`),
  upgrade: choice(UPGRADES, (each) => `upgrade.${each}`),
  rank: whole,
  lasts: duration,
  damageDice: plain,
  eachRound: plain,
  backlash: plain,
  uses: {
    write: (translator, uses: never[]) =>
      uses.map((each) => use.write(translator, each)).join(', ') || undefined,
    read: listOf((text) => use.read(text)),
  },
  modifiers: {
    write: (translator, modifiers: Modifier[]) =>
      plain.write(translator, describeModifiers(translator, modifiers) as never),
    read: listOf((text) => {
      const [, before, skill, after] = /^(.*?) \[(.*)\]( .*)$/.exec(text) ?? []
      const signed = readSigned(skill ? `${before}${after}` : text)
      const target = signed && targetNamed(signed.name)
      return target && { target, value: signed.value, ...(skill && { skill: plain.read(skill) }) }
    }),
  },
  broad: flag(true),
  magic: flag(true),
  counterattack: flag(true),
  blinds: flag(true),
  cuts: flag(true),
  lasting: flag(true),
  attuned: flag(true),
  inHand: flag(false),
  worn: flag(false),
} satisfies Record<string, Detail>

const LABELS = { ...SHEET_WORDS, ...WORKING_LABELS }
const fieldNamed = lexicon(keysOf(DETAILS), (field) => [LABELS[field]])

/** `level: 2; broad` */
export function writeDetails(translator: Translator, thing: object): string {
  return keysOf(DETAILS)
    .flatMap((field) => {
      const text =
        field in thing ? DETAILS[field].write(translator, thing[field as never]) : undefined
      return text === undefined
        ? []
        : [translator.say(LABELS[field]), text].filter(Boolean).join(': ')
    })
    .join('; ')
}

/** `undefined` unless every detail is understood. */
export function readDetails(text: string): object | undefined {
  const level = readWhole(text) ?? readLevelled(`_ (${text})`)?.level
  if (level !== undefined) return { level }
  const entries = text.split('; ').map((piece) => {
    const [label = '', ...value] = piece.split(': ')
    const field = fieldNamed(label)
    return [field, field && DETAILS[field].read(value.join(': '))] as const
  })
  return entries.some(([, value]) => value === undefined)
    ? undefined
    : (Object.fromEntries(entries) as object)
}
