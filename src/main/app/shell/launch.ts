import path from 'node:path'
import { z } from 'zod'

/** What the application was started to open. */
export const launchSchema = z.object({ file: z.string().optional(), demo: z.boolean().optional() })
export type Launch = z.infer<typeof launchSchema>

/** Chromium's switches and the application's own folder stand among the arguments too. */
export function readLaunch(args: string[], appFolder: string): Launch {
  const files = args.filter((arg) => !arg.startsWith('-')).map((arg) => path.resolve(arg))
  const file = files.findLast((each) => each !== path.resolve(appFolder))
  return { demo: args.includes('--demo'), ...(file && { file }) }
}
