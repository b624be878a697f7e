import type { Action } from '@api/kaminohikari/combat'
import { art } from '../art/action'
import type { ActionRules, RulesOf } from './action-rules'
import { attack } from './attack'
import { bandage, escape, other, ready, speak, stand } from './deeds'
import { move } from './moving'

const KINDS: { [Kind in Action['kind']]: RulesOf<Kind> } = {
  attack,
  art,
  move,
  speak,
  ready,
  stand,
  bandage,
  escape,
  other,
}

export const rulesFor = ({ kind }: Action): ActionRules<Action> => KINDS[kind]
