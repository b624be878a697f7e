import { Refusal } from '@api/base/errors'
import { explained } from '@main/store/failures'
import { describeForScript } from '@wording/app'
import { USAGE, UsageError } from './usage'
import { VERBS } from './verbs'

async function main([verb = '', ...args]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(verb) || args.includes('--help')) return console.log(USAGE)
  const run = Object.hasOwn(VERBS, verb) ? VERBS[verb] : undefined
  if (!run) throw new UsageError(verb ? `There is no verb “${verb}”.` : 'Name a verb.')
  await run(args)
}

function report(error: unknown): void {
  process.exitCode = error instanceof UsageError ? 2 : 1
  if (error instanceof UsageError) console.error(`${error.message}\n\n${USAGE}`)
  else console.error(error instanceof Refusal ? describeForScript(error) : error)
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe.
  if (error.code !== 'EPIPE') report(explained('The output', error))
  process.exit()
})

main(process.argv.slice(2)).catch(report)
