import path from 'node:path'
import { z } from 'zod'
import { api } from '@api/app'
import { campaignApi } from '@api/base/campaign'
import { readDice, readOdds } from '@api/base/dice'
import { refuse, Refusal } from '@api/base/errors'
import { LANGUAGES, LIMITS } from '@api/base/fields'
import { validate } from '@api/base/validate'
import { REAL_WORLD } from '@main/engine/environment'
import { explainingFailure } from '@main/store/file'
import { rollDice } from '@rules/dice/roll'
import { SYSTEMS } from '@rules/systems'
import { Campaign, withCampaign } from '../campaign'
import { problemsOf } from '../check'
import { createCampaign } from '../create'
import { demoNameOf } from '../demo'
import { runLines } from './run-lines'
import { exportFrom, importInto, inspect } from './transfer-verbs'
import { oneOf, print, readArguments, UsageError } from './usage'

/** Prints what the dice give, or points at the mistake in them. */
function answerDice(args: string[], answer: (notation: string) => unknown): void {
  const notation = args.join(' ')
  try {
    print(answer(notation))
  } catch (error) {
    if (error instanceof Refusal && typeof error.params.position === 'number' && notation) {
      console.error(`${notation.slice(0, LIMITS.line)}\n${' '.repeat(error.params.position)}^`)
    }
    throw error
  }
}

export const VERBS: Record<string, (args: string[]) => Promise<void> | void> = {
  new(args) {
    const { file, values } = readArguments(args, {
      system: { type: 'string', default: SYSTEMS[0] },
      demo: { type: 'boolean', default: false },
      name: { type: 'string' },
      language: { type: 'string', default: 'en' },
    })
    const system = oneOf('system', values.system, SYSTEMS)
    const language = oneOf('language', values.language, LANGUAGES)
    const byDefault = values.demo ? demoNameOf(system, language) : path.parse(file).name
    const { name } = validate(campaignApi['campaign.rename'].input, {
      name: values.name ?? byDefault.slice(0, LIMITS.name),
    })
    createCampaign(file, { name, system, demo: values.demo ? language : undefined })
    print({ file: path.resolve(file), name, system })
  },

  async run(args) {
    const campaign = Campaign.open(readArguments(args, {}).file)
    await runLines(campaign).finally(() => campaign.close())
  },

  api(args) {
    if (args.length > 0) throw new UsageError('This verb takes no arguments.')
    // Indented, it would outgrow the megabyte that Node gives a child's output by default.
    const lines = Object.entries(api).map(([name, { kind, summary, input }]) =>
      JSON.stringify({ name, kind, summary, input: z.toJSONSchema(input, { io: 'input' }) }),
    )
    console.log(`[\n${lines.join(',\n')}\n]`)
  },

  inspect,
  import: importInto,
  export: exportFrom,

  check(args) {
    const { file } = readArguments(args, {})
    const problems = withCampaign(file, (campaign) =>
      explainingFailure(file, () => campaign.store.db.transaction(problemsOf)(campaign)),
    )
    print({ ok: problems.length === 0, problems })
    if (problems.length > 0) refuse('fileDamaged', { file })
  },

  roll: (args) => answerDice(args, (notation) => rollDice(readDice(notation), REAL_WORLD.throwDie)),
  odds: (args) => answerDice(args, readOdds),
}
