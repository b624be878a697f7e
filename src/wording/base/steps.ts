import type { Phrasebook } from './phrase'
import type { Translator } from './translator'

/** What undo calls each command of a feature. */
export type Steps<Api> = Phrasebook<
  { [Name in keyof Api & string]: Api[Name] extends { kind: 'command' } ? Name : never }[keyof Api &
    string]
>

export function describeStep(
  translator: Translator,
  { name, subject }: { name: string; subject: string },
): string {
  const steps: Partial<Phrasebook> = translator.vocabulary.steps
  const action = steps[name] ? translator.say(steps[name]) : name
  return subject ? `${action} (${subject})` : action
}
