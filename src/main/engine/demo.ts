import type { CallOptions } from '@api/base/contract'
import type { Input, Name, NameOf, Value } from '@api/base/endpoints'
import type { Language } from '@api/base/fields'

/** What a demo is made with. It goes through the same commands as the GM. */
export interface Stage {
  run: <N extends Exclude<Name, NameOf<'shell'>>>(
    name: N,
    input: Input<N>,
    options?: CallOptions,
  ) => Value<N>
  language: Language
  /** Picks the text in the demo's language. */
  say: (english: string, russian: string) => string
}

export interface Demo {
  name: Record<Language, string>
  /** Builds the world, and returns the story that is then played in it. */
  build(stage: Stage): () => void
}
