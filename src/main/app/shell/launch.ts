import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'

/** What the application was started to open. */
const launchSchema = z.object({ file: z.string().optional(), demo: z.boolean().optional() })
export type Launch = z.infer<typeof launchSchema>

/**
 * For a second start to hand to the first. Electron garbles a Cyrillic text with a space in it, and
 * the second start then kills the first, so only ASCII is sent.
 */
export const packLaunch = (launch: Launch) => ({
  packed: encodeURIComponent(JSON.stringify(launch)),
})

export function unpackLaunch(data: unknown): Launch {
  const { packed } = z.object({ packed: z.string().default('{}') }).parse(data)
  return launchSchema.parse(JSON.parse(decodeURIComponent(packed)))
}

/** A Linux desktop may pass an address. One that names no local file is reported as missing. */
function pathOf(arg: string): string {
  try {
    return fileURLToPath(arg)
  } catch {
    return path.resolve(arg)
  }
}

/** Chromium's switches and the application's own folder stand among the arguments too. */
export function readLaunch(args: string[], appFolder: string): Launch {
  const files = args.filter((arg) => !arg.startsWith('-')).map(pathOf)
  const file = files.findLast((each) => each !== path.resolve(appFolder))
  return { demo: args.includes('--demo'), ...(file && { file }) }
}
