/** Where a default comes from: the text's plain words, one of its readings, or our own addition. */
type Basis = 'text' | 'judgement' | 'house'

export type HouseRule = { section: string; basis: Basis } & (
  | {
      default: boolean
      /** For a rule that acts unasked: it is off for a script, and the window's new campaign has it on. */
      onInWindow?: true
    }
  | { default: number; min: number; max: number }
  | { default: string; options: readonly [string, ...string[]] }
)

/** The values that a table of house rules allows. */
export type Settings<Table extends Record<string, HouseRule>> = {
  -readonly [Name in keyof Table]: Table[Name] extends { options: readonly (infer Option)[] }
    ? Option
    : Table[Name]['default'] extends number
      ? number
      : boolean
}

export function defaultsOf<Table extends Record<string, HouseRule>>(table: Table): Settings<Table> {
  const entries = Object.entries(table).map(([name, rule]) => [name, rule.default])
  return Object.fromEntries(entries) as Settings<Table>
}

/** What a campaign that is made in the window starts with. */
export const windowDefaultOf = (rule: HouseRule) => 'onInWindow' in rule || rule.default
