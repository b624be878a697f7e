import { fold } from '@wording/base/fold'
import { findRolls } from '../roll-lines'
import { BOT_COMMAND } from './furniture'

/** How many messages back a bot's answer looks for whoever asked. */
const REACH = 10
/** Discord shows a slash command only as this line. */
const USED_COMMAND = /^@?(.{1,48}?)(?: (?:used|использует|использовал\S{0,3}) \/?r(?:oll)?)$/im

interface Said {
  names: string[]
  lines: string[]
}

/** A bot's rolls belong to whomever it names, or else to the last who wrote. */
export function asRollers(lines: string[], earlier: Said[]): Said | undefined {
  const text = lines.join('\n')
  const rolls = findRolls(text)
  if (rolls.length === 0) return undefined
  const recent = earlier.slice(-REACH)
  const called =
    rolls[0]?.roller ||
    (/^@([^\s:,]{1,48})/m.exec(text) ?? USED_COMMAND.exec(recent.at(-1)?.lines.at(-1) ?? ''))?.[1]
  const isCalled = (name: string) => fold(name).startsWith(fold(called ?? ''))
  const asker = recent.findLast(({ names }) => !called || names.some(isCalled))
  const command = asker?.lines.slice(-1).filter((line) => BOT_COMMAND.test(line)) ?? []
  return {
    names: asker?.names ?? (called ? [called] : []),
    lines: [...command, ...rolls.flatMap(({ from, to }) => text.slice(from, to).split('\n'))],
  }
}

export const isAboutCommand = (line: string): boolean => USED_COMMAND.test(line)
