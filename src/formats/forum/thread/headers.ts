import { fold } from '@wording/base/fold'
import { COMMENT, isButtons, ROLLS_HEADING, saysEdited, TO_GM } from './furniture'
import { ANY_TIME, DATED, readWritten, type Written } from './times'

/** Where a post begins. */
export interface Header {
  /** It takes the lines from `from` up to `to`. */
  from: number
  to: number
  /** The character's name, then the player's nickname; or whichever is given. */
  names: string[]
  written: Written | null
  /** The words that follow it on its line. */
  opening: string
  isChat: boolean
  isBot: boolean
}

/** The campaign's names, as `keyOf` gives them. */
export interface KnownNames {
  heroes: ReadonlySet<string>
  nicknames: ReadonlySet<string>
}

export const NOBODY: KnownNames = { heroes: new Set(), nicknames: new Set() }

const LONGEST_NAME = 48
const MOST_WORDS = 5
const LONGEST_HEADER = 200
/** How many lines above its date an author's column may begin. */
const COLUMN = 5

const pattern = (source: string) => new RegExp(source, 'iu')
const WHO = '(?<who>.{1,100}?)'
const CHAT_HEADERS = [
  pattern(String.raw`^(?:> )?${WHO}, ?\[(?<time>${ANY_TIME})\]:?(?: (?<opening>.*))?$`),
  pattern(String.raw`^\[(?<time>${ANY_TIME})\] ?(?<who>[^:]{1,100}):(?: (?<opening>.*))?$`),
  pattern(String.raw`^(?:${WHO} ?)?[—–] ?(?<time>${ANY_TIME})$`),
  pattern(String.raw`^${WHO} - (?<time>${DATED})$`),
]
const FORUM_HEADER = pattern(String.raw`^(?<who>.*?)[ ,|·]*(?<![\d./])(?<time>${DATED})$`)

const BOT = /(?:^| |(?<=\p{Ll}))(?:APP|BOT|БОТ|ПРИЛОЖЕНИЕ)$/u
const NICKNAME = /^(?:автор|игрок|author|player): ?/i
const BADGE = /\[[^\][]{1,12}\]/g
const PROFILE =
  /^(?:(?:рейтинг|сообщений|постов|статус|уровень|класс|раса|rating|posts): ?.{1,30}|o(?:ff|n)line|\[[^\][]{1,12}\]|[,—])$/i

/** A chat's names come with signs and pictures around them. */
export const keyOf = (name: string): string =>
  fold(name)
    .match(/[\p{L}\d]+/gu)
    ?.join(' ') ?? name

export const isGmName = (name: string): boolean => /^dungeon ?master$/i.test(name)

const looksLikeName = (name: string): boolean =>
  name.length <= LONGEST_NAME &&
  name.split(' ').length <= MOST_WORDS &&
  /\p{L}/u.test(name) &&
  !/^[-—–#>/]|^\d+\*?\)|[:;=]|[.,!?…]$/.test(name) &&
  !isButtons(name) &&
  !saysEdited(name) &&
  ![ROLLS_HEADING, TO_GM, COMMENT].some((heading) => heading.test(name))

const bare = (text: string) => text.replace(NICKNAME, '').replace(BADGE, '').replace(BOT, '').trim()

/** `Vesna (spring)`, `Vesna Автор: spring` and the like. */
const namesIn = (who: string): string[] =>
  who
    .split(/[()|·]|(?=автор:)/i)
    .map(bare)
    .filter(Boolean)

/** The lines above a date that may be its author's column, the nearest first. */
function columnAbove(
  lines: string[],
  at: number,
  floor: number,
  { isName, isHero }: Record<'isName' | 'isHero', (name: string) => boolean>,
) {
  const column: { index: number; names: string[]; isApart: boolean; isBot: boolean }[] = []
  let [isApart, isBot] = [false, false]
  for (let index = at - 1; index >= Math.max(floor, at - 2 * COLUMN); index--) {
    const line = lines[index] ?? ''
    isBot ||= BOT.test(line)
    if (!line) isApart = true
    else if (line.length > LONGEST_HEADER) break
    else if (!PROFILE.test(line) && bare(line)) {
      const names = namesIn(line)
      // Under a hero's name, or after the site's label, a nickname may be spelt in any way.
      const isNickname =
        column.length === 0 &&
        line.length <= LONGEST_NAME &&
        (NICKNAME.test(line) || isHero(lines[index - 1] ?? ''))
      if (!isNickname && !names.every(isName)) break
      column.push({ index, names, isApart, isBot })
      isApart = false
    }
  }
  return column.slice(0, COLUMN - 1)
}

class Headers {
  readonly found: Header[] = []

  constructor(
    private readonly lines: string[],
    private readonly known: KnownNames,
  ) {}

  private readonly isHero = (name: string) => isGmName(name) || this.known.heroes.has(keyOf(name))
  private readonly isAuthor = (name: string) =>
    this.isHero(name) || this.known.nicknames.has(keyOf(name))
  private readonly isName = (name: string) => looksLikeName(name) || this.isAuthor(name)

  private above(index: number) {
    const { isName, isHero } = this
    return columnAbove(this.lines, index, this.found.at(-1)?.to ?? 0, { isName, isHero })
  }

  inChat(line: string, index: number): Header | undefined {
    // Discord's dash may stand on a line of its own.
    const whole = this.lines[index - 1] === '—' ? `— ${line}` : line
    const groups = CHAT_HEADERS.map((each) => each.exec(whole)?.groups).find(Boolean)
    if (!groups) return undefined
    const { who = '', time = '', opening = '' } = groups
    const [above] = bare(who) ? [] : this.above(index)
    const names = above?.names ?? namesIn(who)
    // In brackets a time is no part of a sentence, so the name may be anything.
    if (names.length === 0 || !(line.includes(`[${time}]`) || names.every(this.isName)))
      return undefined
    const isBot = Boolean(above?.isBot) || BOT.test(who) || /(?:[ _]bot|\p{Ll}Bot)$/u.test(who)
    const place = { from: above?.index ?? index, to: index + 1 }
    return { ...place, names, written: readWritten(time), opening, isChat: true, isBot }
  }

  onForum(line: string, index: number): Header | undefined {
    const groups =
      line.length <= LONGEST_HEADER && !saysEdited(line) && FORUM_HEADER.exec(line)?.groups
    if (!groups) return undefined
    const { who = '', time = '' } = groups
    const own = namesIn(who)
    // "We meet tomorrow 12:00" is prose, unless it starts with someone known or is a column's end.
    const isSigned = /автор:|[(|·]/i.test(who) || own.some(this.isAuthor)
    const isNamed = NICKNAME.test(who) || own.every(this.isName)
    if (!isNamed || (own.length > 0 && !isSigned && /\s|,$/.test(who))) return undefined

    const column = own.length > 1 ? [] : this.above(index)
    const [nearest, second] = column
    // With no name to go by, a column is two lines that are spaced alike.
    const hasTwo = nearest?.names.length === 1 && second && (!second.isApart || nearest.isApart)
    const endsColumn = nearest && (!nearest.isApart || NICKNAME.test(who))
    const usual = own.length > 0 ? Number(Boolean(endsColumn)) : hasTwo ? 2 : 1
    const known = column.findLastIndex(({ names }) => names.some(this.isHero))
    const isWhole = known < 0 && own.some(this.isHero)
    const taken = column.slice(0, isWhole ? 0 : known >= 0 ? known + 1 : usual)
    const names = [...taken.toReversed().flatMap((each) => each.names), ...own]
    if (names.length === 0 && index > 0) return undefined
    const place = { from: taken.at(-1)?.index ?? index, to: index + 1 }
    return { ...place, names, written: readWritten(time), opening: '', isChat: false, isBot: false }
  }

  /** With no times at all, only a known name can open a post. */
  byName(line: string, index: number): Header | undefined {
    const [, who = '', opening = ''] = /^(?:> )?([^:]{1,100})(?::(?: (.*))?)?$/.exec(line) ?? []
    const names = namesIn(who)
    const last = this.found.at(-1)
    if (!this.isAuthor(names[0] ?? '')) return undefined
    if (last?.to === index && !last.opening && !line.includes(':')) {
      Object.assign(last, { to: index + 1, names: [...last.names, ...names] })
      return undefined
    }
    return {
      from: index,
      to: index + 1,
      names,
      written: null,
      opening,
      isChat: false,
      isBot: false,
    }
  }
}

/** Every post's header, in order. The campaign's names settle what the layout leaves in doubt. */
export function headersIn(lines: string[], known: KnownNames): Header[] {
  const headers = new Headers(lines, known)
  const gather = (read: (line: string, index: number) => Header | undefined) => {
    for (const [index, line] of lines.entries()) {
      const header = line && read(line, index)
      if (header) headers.found.push(header)
    }
  }
  gather((line, index) =>
    /\d:\d\d/.test(line)
      ? (headers.inChat(line, index) ?? headers.onForum(line, index))
      : undefined,
  )
  if (headers.found.length === 0) gather((line, index) => headers.byName(line, index))
  return headers.found
}
