import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { READ_AS } from '@formats/read-as'
import { SYSTEMS } from '@rules/systems'

export const USAGE = `Usage: stavka <verb>

  new FILE [--system ${SYSTEMS.join('|')}] [--demo] [--name NAME] [--language en|ru]
                              Creates a campaign; never overwrites
  run FILE                    Reads {"name", "input"} lines on stdin and prints a result for each
  api                         Lists every command and query with the JSON Schema of its input
  export FILE --format json [--out FILE]
                              Prints or writes the whole campaign, without its undo history
  export FILE --format markdown --out DIR [--language en|ru]
                              Writes it as a folder of notes
  export FILE --format handbook --out FILE.html [--language en|ru]
                              Writes the players' handbook, with no secrets, as one page
  export FILE --format book --out FILE.md [--private] [--language en|ru]
                              Writes the published posts; --private adds the private blocks
  inspect SOURCE... [--as ${READ_AS.join('|')}]
                              Prints what an import would read from files or folders
  import FILE SOURCE... [--as ...] [--map NAME]
                              Imports them, as one step; a hex key goes onto the named map
  check FILE                  Verifies a campaign file
  roll EXPR                   Rolls dice, such as 2d20kh1+5, d66 or "6d10!>=8"
  odds EXPR                   Prints the exact chance of every total`

export const print = (value: unknown): void => console.log(JSON.stringify(value, null, 2))

export class UsageError extends Error {}

/** Reads the arguments of a verb that takes a file. */
export function readArguments<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
  takesMore = false,
) {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [file, ...more] = positionals
    if (!file || (more.length > 0 && !takesMore)) throw new Error('Name one file.')
    return { file, more, values }
  } catch (error) {
    throw new UsageError((error as Error).message)
  }
}

export function oneOf<Choice extends string>(
  flag: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === value)
  if (!choice) throw new UsageError(`--${flag} must be one of: ${choices.join(', ')}.`)
  return choice
}
