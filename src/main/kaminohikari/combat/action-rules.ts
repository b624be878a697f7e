import type { Action } from '@api/kaminohikari/combat'
import type { Context, View } from '@main/engine/context'
import type { Progress, Sort } from '@rules/kaminohikari/turns'
import type { Fighter } from './fighters'

export interface Price {
  cost: number
  /** Whether it may be dropped once it has run into the next round. */
  breakable: boolean
  /** It spends the dice of concentration, and keeps them if it is carried over. */
  focused?: boolean
  /** The ally who pays as much, when it takes effect. */
  partnerId?: string | undefined
}

export interface Landing {
  /** Goes before each key of its dice, since one step may land several actions. */
  keys: string
  /** How far a gradual action got in earlier rounds. */
  progress?: Progress | undefined
}

/** What one kind of action adds to the rules of paying and carrying, which all of them share. */
export interface ActionRules<Own extends Action> {
  /** Decides which stances and conditions allow it. */
  sort(action: Own, actor: Fighter): Sort
  /** Refuses what cannot be done as things stand. It is asked again each time that it goes on. */
  price(view: View, actor: Fighter, action: Own): Price
  /** Refuses what the GM may declare knowingly, but what must not come about unseen. */
  checkCarried?(view: View, actor: Fighter, action: Own): void
  /** Its name, where the log has more to say than its kind. */
  text?(action: Own, actor: Fighter): string
  /** Does as much of a gradual action as has been paid for; `null` ends it there. */
  advance?(
    context: Context,
    actor: Fighter,
    action: Own,
    paid: number,
    landing: Landing,
  ): Progress | null
  perform(context: Context, actor: Fighter, action: Own, landing: Landing): void
}

export type RulesOf<Kind extends Action['kind']> = ActionRules<Extract<Action, { kind: Kind }>>
