import { campaignApi } from '@api/campaign'
import { readDice, readOdds } from '@api/dice'
import { Refusal } from '@api/errors'
import { LANGUAGES, LIMITS } from '@api/fields'
import { api } from '@api/index'
import { validate } from '@api/validate'
import { rollDice } from '@rules/dice/roll'
import path from 'node:path'
import { z } from 'zod'
import { Campaign } from '../campaign/campaign'
import { createCampaign } from '../campaign/create'
import { REAL_WORLD } from '../campaign/environment'
import { exportCampaign } from '../campaign/export'
import { DEMO_NAMES } from '../demo'
import { runLines } from './run-lines'
import { oneOf, readArguments, UsageError } from './usage'
import { SYSTEMS } from '@rules/systems'

const print = (value: unknown) => console.log(JSON.stringify(value, null, 2))

async function withCampaign(file: string, work: (campaign: Campaign) => unknown): Promise<void> {
  const campaign = Campaign.open(file)
  try {
    await work(campaign)
  } finally {
    campaign.close()
  }
}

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
      system: { type: 'string', default: 'gekokujo' },
      demo: { type: 'boolean', default: false },
      name: { type: 'string' },
      language: { type: 'string', default: 'en' },
    })
    const system = oneOf('system', values.system, SYSTEMS)
    const language = oneOf('language', values.language, LANGUAGES)
    const byDefault = values.demo ? DEMO_NAMES[system][language] : path.parse(file).name
    const { name } = validate(campaignApi['campaign.rename'].input, {
      name: values.name ?? byDefault.slice(0, LIMITS.name),
    })
    createCampaign(file, { name, system, demo: values.demo ? language : undefined })
    print({ file: path.resolve(file), name, system })
  },

  run: (args) => withCampaign(readArguments(args, {}).file, runLines),

  api(args) {
    if (args.length > 0) throw new UsageError('This verb takes no arguments.')
    print(
      Object.entries(api).map(([name, { kind, summary, input }]) => ({
        name,
        kind,
        summary,
        input: z.toJSONSchema(input, { io: 'input' }),
      })),
    )
  },

  export(args) {
    const { file, values } = readArguments(args, { format: { type: 'string', default: 'json' } })
    oneOf('format', values.format, ['json'])
    return withCampaign(file, ({ store }) => print(exportCampaign(store)))
  },

  roll: (args) => answerDice(args, (notation) => rollDice(readDice(notation), REAL_WORLD.throwDie)),
  odds: (args) => answerDice(args, readOdds),
}
