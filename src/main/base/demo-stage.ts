import type { Campaign } from '@main/app/campaign'

/** What the parts of the demo work with. They go through the same commands as the GM. */
export interface Stage {
  run: Campaign['run']
  /** Picks the text in the demo's language. */
  say: (english: string, russian: string) => string
}
