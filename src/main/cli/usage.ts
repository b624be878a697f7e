import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'

export const USAGE = `Usage: stavka <verb>

  new FILE [--system gekokujo|kaminohikari] [--demo] [--name NAME] [--language en|ru]
                              Creates a campaign; never overwrites
  run FILE                    Reads {"name", "input"} lines on stdin and prints a result for each
  api                         Lists every command and query with the JSON Schema of its input
  export FILE --format json   Prints the whole campaign, without its undo history
  roll EXPR                   Rolls dice, such as 2d20kh1+5
  odds EXPR                   Prints the exact chance of every total`

export class UsageError extends Error {}

/** Reads the arguments of a verb that takes one file. */
export function readArguments<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
) {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [file, ...extra] = positionals
    if (!file || extra.length > 0) throw new Error('Name one campaign file.')
    return { file, values }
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
