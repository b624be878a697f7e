import { describe, Refusal } from '@api/errors'
import { USAGE, UsageError } from './usage'
import { VERBS } from './verbs'

async function main([verb = '', ...args]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(verb) || args.includes('--help')) return console.log(USAGE)
  const run = Object.hasOwn(VERBS, verb) ? VERBS[verb] : undefined
  if (!run) throw new UsageError(verb ? `There is no verb “${verb}”.` : 'Name a verb.')
  await run(args)
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = error instanceof UsageError ? 2 : 1
  if (error instanceof UsageError) console.error(`${error.message}\n\n${USAGE}`)
  else console.error(error instanceof Refusal ? describe(error) : error)
})
