import type { SheetSkill } from '@api/gekokujo/packed-sheet'
import { SPACED_DASH } from '../sheet/lines'
import { doubting, holding, type Meaning } from '../sheet/meanings'
import { TITLED } from '../sheet/prose'
import type { Trait, Tree } from './sheet-tree'
import { FEATURE_LABEL, traitOf } from './skill-lines'

/** Tells which lines are features, and whose. */
export class FeatureReader {
  constructor(
    private readonly tree: Tree,
    private readonly isExact: boolean,
  ) {}

  takeLabelled(text: string): Meaning | undefined {
    if (!FEATURE_LABEL.test(text)) return undefined
    const { tree } = this
    const aside = FEATURE_LABEL.exec(text)?.[1] ?? ''
    const read = this.add(traitOf(text.replace(FEATURE_LABEL, ''), this.isExact), tree.skill, aside)
    // `Особенность (5)` only says at which level it was earned.
    const figures = (FEATURE_LABEL.exec(text)?.[0].match(/\d+/g) ?? []).map(Number)
    return read && holding(read, { kind: 'derived', name: '', figures })
  }

  /** `Язык зверей (Уход за животными)` names its skill. With none, a feature is only an effect. */
  add(trait: Trait, above: SheetSkill | undefined, labelled = ''): Meaning | undefined {
    const { tree } = this
    const [, bare = '', aside = ''] = /^(.+) \(([^()]+)\)$/.exec(trait.name) ?? []
    const inName = tree.skillCalled(aside)
    const named = inName ?? tree.skillCalled(labelled) ?? tree.skillCalled(trait.description)
    const skill = named ?? above
    const name = inName ? bare : trait.name
    const read = tree.addTrait({ ...trait, name }, skill)
    if (!read || named || this.isExact) return read
    const { label = 'feature', isNested = true, owner } = tree.branch ?? {}
    if (!skill)
      return /особенност|feature/i.test(label) ? doubting(read, 'featureUnowned', { name }) : read
    // Beneath a line of several skills, it may be any one's.
    const namesOther = /^\D+$/.test(labelled)
    const isSure = owner !== undefined || (isNested && !namesOther && tree.skillLine !== undefined)
    return isSure ? read : doubting(read, 'ownerGuessed', { name, owner: skill.name })
  }

  takePastRule(text: string): Meaning | undefined {
    const { tree } = this
    const dash = text.search(SPACED_DASH)
    const { skill, isPastRule, skillLine } = tree
    // Players leave the rule out, too.
    const isGuess =
      !isPastRule &&
      !this.isExact &&
      skillLine !== undefined &&
      tree.isDescribingSkill &&
      TITLED.test(text)
    const isShaped = (isPastRule || isGuess) && dash > 0 && dash < 80
    const trait = traitOf(text, this.isExact)
    const read = skill && isShaped ? tree.addTrait(trait, skill) : undefined
    return read && isGuess ? doubting(read, 'kindGuessed', { name: trait.name }) : read
  }
}
