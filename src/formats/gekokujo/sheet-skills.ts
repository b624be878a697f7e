import type { LineKind } from '@wording/story/sheet-lines'
import { bareRest, readLevelled, readRanked, readRankedList, type Ranked } from '../sheet/figures'
import { namesCraft } from '../sheet/known-names'
import { SPACED_DASH, splitOnce, type Line } from '../sheet/lines'
import { doubting, meaning, together, type Meaning } from '../sheet/meanings'
import { namedIn } from '../sheet/named'
import { endsSentence, isName } from '../sheet/prose'
import { listsGear, readHeading, type Section } from '../sheet/sections'
import type { Standing } from '../sheet/rules'
import { DASH } from '../text/words'
import { typeByName } from './item-types'
import type { FeatureReader } from './sheet-features'
import type { Tree } from './sheet-tree'
import { ABILITY_LINE, FEATURE_LABEL, isMagic, traitOf } from './skill-lines'

const DASHED = new RegExp(`^${DASH}`)
/** `Мощный удар 6 (приём, 2/день)` */
const OWN_LABEL = /^(при[её]м|закл(?:инание|\.)?|technique|spell)(?:, |$)/i
const isSetAlike = (a: Line, b: Line) => a.indent === b.indent && a.bullet === b.bullet

function labelledAbilities(text: string) {
  const { section, rest = '' } = readHeading(text) ?? {}
  if (section !== 'spells' && section !== 'techniques') return undefined
  return { kind: section === 'spells' ? 'spell' : 'technique', text: rest } as const
}

/** `Целительство 6 (лечение ран 3, снятие яда 2)`, `Целительство 6 (заклы: лечение ран 3)` */
function listsAbilities({ rest }: { rest: string }): boolean {
  const labelled = labelledAbilities(rest)
  const { ranked, unranked } = readRankedList(labelled?.text ?? rest)
  return ranked.length > (labelled ? 0 : 1) && unranked.length === 0
}

export const isBranch = (section: Section | undefined): boolean =>
  section === 'spells' || section === 'techniques' || section === 'features'

/** Tells which lines are skills, spells and techniques, and reads their lists. */
export class SkillReader {
  constructor(
    private readonly tree: Tree,
    private readonly features: FeatureReader,
    private readonly isExact: boolean,
  ) {}

  takeAbility(text: string): Meaning | undefined {
    const { tree } = this
    const [, word, either, rest = ''] = ABILITY_LINE.exec(text) ?? []
    if (!word) return undefined
    const owner = tree.skill ?? tree.item
    const kind = (either ? owner && isMagic(owner) : /^[зs]/i.test(word)) ? 'spell' : 'technique'
    const levelled =
      !this.isExact && readRankedList(rest).ranked.length > 1 ? undefined : readLevelled(rest)
    if (!levelled && this.isExact) return undefined
    const read = levelled ? tree.addAbility(kind, levelled, true) : tree.addAbilities(kind, rest)
    if (!read) return levelled && meaning('unread')
    return either && kind === 'technique'
      ? doubting(read, 'abilityKind', { name: levelled?.name ?? rest })
      : read
  }

  /** `Огонь (7 ур.)` is a skill wherever it stands, but for a list that says otherwise. */
  takeInForm(line: Line, standing: Standing): Meaning | undefined {
    const { name = '', level = 0, rest = '' } = readLevelled(line.text) ?? {}
    const [, parent = null] = /^← ?(.+)$/.exec(rest) ?? []
    const isAlone = parent !== null || !rest || DASHED.test(rest)
    if (!name || !isAlone || SPACED_DASH.test(name) || name.split(' ').length > 8) return undefined
    const { section } = standing
    if (!this.isExact) {
      const isItem = listsGear(section) && typeByName(name) !== undefined
      const isListed = isBranch(section) || section === 'notes' || this.tree.isUnderSkill(line)
      if (isItem || isListed || !isName(name, 8) || name.includes(':')) return undefined
    }
    if (section !== 'skills') standing.section = undefined
    return this.tree.addSkills([{ name, level, rest: parent ? '' : bareRest(rest) }], line, {
      isInForm: true,
      parent,
    })
  }

  /** A skill's own list of spells ends at a line that is set out as that skill was. */
  leavesBranch(line: Line, standing: Standing): boolean {
    const { branch, skillLine } = this.tree
    if (!branch?.first || !readRanked(line.text)) return false
    const isOther = !isSetAlike(line, branch.first)
    const isOver =
      (isOther && standing.isApart) ||
      (skillLine !== undefined &&
        isSetAlike(line, skillLine) &&
        (isOther || (branch.isNested && standing.isApart)))
    if (isOver) standing.section = 'skills'
    return isOver
  }

  takeBranch(line: Line, { section, isApart }: Standing): Meaning | undefined {
    const { tree } = this
    const [{ branch }, { text, bullet }] = [tree, line]
    const isMarked = bullet !== '' || isApart || !branch?.first
    let read: Meaning | undefined
    if (section === 'features') {
      const skill = branch?.owner ?? (branch?.isNested ? tree.skill : undefined)
      const traits = text.endsWith('}')
        ? [traitOf(text, false)]
        : namedIn(text, isMarked).map((each) => ({ ...each, bonuses: [] }))
      read = together(traits.flatMap((trait) => this.features.add(trait, skill) ?? []))
    } else if (isMarked || !endsSentence(text) || readRanked(text))
      read = tree.addAbilities(section === 'spells' ? 'spell' : 'technique', text, bullet !== '')
    const name = section === 'features' ? undefined : this.skillPossibleIn(line)
    if (read && branch) branch.first ??= line
    return read && name ? doubting(read, 'skillPossible', { name }) : read
  }

  /** Where a skill's own list is set out as the skill is, nothing shows at which line it ends. */
  private skillPossibleIn(line: Line): string | undefined {
    const { branch, skillLine } = this.tree
    if (!branch?.first) return undefined
    const isAlike = branch.isNested && skillLine !== undefined && isSetAlike(line, skillLine)
    return readRankedList(line.text).ranked.find(
      ({ name, rest }) => (isAlike && !rest) || namesCraft(name),
    )?.name
  }

  /** A name and a number, or a list of them. */
  takeLoose(line: Line, { section, isInRun }: Standing): Meaning | undefined {
    const { tree } = this
    // `Боевые: лук 5, меч 3`
    const [group, listed = ''] = splitOnce(line.text, /: /)
    // `Некромантия 8 — заклинания: Касание 4, Щит 3` is one skill.
    const one = readRanked(line.text)
    const isOne = one && labelledAbilities(one.rest) && listsAbilities(one)
    const whole = isOne ? { ranked: [one], unranked: [] } : readRankedList(line.text)
    const grouped =
      whole.ranked.length === 0 || whole.unranked.length > 0 ? readRankedList(listed) : undefined
    const { ranked, unranked } =
      grouped && grouped.ranked.length > 1 && isName(group, 3) ? grouped : whole
    const [{ skill }, [first]] = [tree, ranked]
    // `+3 ФС на час.` describes the spell above it.
    if (!first || (line.text.startsWith('+') && !isInRun)) return undefined
    const [label, word] = (ranked.length === 1 && OWN_LABEL.exec(first.rest)) || []
    if (skill && label && word) {
      const ability = { ...first, rest: first.rest.slice(label.length) }
      return tree.addAbility(/^[зs]/i.test(word) ? 'spell' : 'technique', ability, false)
    }
    if (skill && tree.isUnderSkill(line) && ranked.every(({ level }) => level <= skill.level))
      return this.takeUnder(skill, line.text)
    if (unranked.length === 0 && ranked.some(listsAbilities)) {
      const all = ranked.flatMap((each) =>
        listsAbilities(each)
          ? [tree.addSkills([{ ...each, rest: '' }], line), this.takeUnder(each, each.rest)]
          : tree.addSkills([each], line),
      )
      if (ranked.length > 1) tree.leave()
      return together(all.filter((each) => each !== undefined))
    }
    const read = this.takeWithFeatures(ranked, line) ?? tree.addSkills(ranked, line)
    if (read && unranked.length > 0) return doubting(read, 'linePartlyRead')
    const isSure =
      section === 'skills' ||
      section === 'magic' ||
      section === 'styles' ||
      isInRun ||
      ranked.length > 1
    // `Спасброски: …` may label anything.
    const isLabelled = ranked !== whole.ranked || first.name.includes(':')
    return read && (!isSure || isLabelled)
      ? doubting(read, 'skillGuessed', { name: first.name })
      : read
  }

  /** `Луки 11 (особенности: дальний выстрел, быстрая перезарядка)` */
  private takeWithFeatures([only, ...others]: Ranked[], line: Line): Meaning | undefined {
    const { tree } = this
    const { section, rest = '' } =
      readHeading(only?.rest.replace(FEATURE_LABEL, 'features: ') ?? '') ?? {}
    const named = section === 'features' ? namedIn(rest, false) : []
    if (!only || others.length > 0 || named.length === 0) return undefined
    const skill = tree.addSkills([{ ...only, rest: '' }], line)
    const features = named.map((each) => tree.addTrait({ ...each, bonuses: [] }, tree.skill))
    return together([skill, ...features].filter((each) => each !== undefined))
  }

  /** What stands under a skill with no word of what it is. */
  private takeUnder(skill: { name: string }, text: string): Meaning | undefined {
    const labelled = labelledAbilities(text)
    if (labelled) return this.tree.addAbilities(labelled.kind, labelled.text)
    if (isMagic(skill)) return this.tree.addAbilities('spell', text)
    const read = this.tree.addAbilities('technique', text)
    const name = readRankedList(text)
      .ranked.map((each) => each.name)
      .join(', ')
    return read && doubting(read, 'abilityKind', { name })
  }

  takeAs(kind: LineKind, line: Line): Meaning | undefined {
    const { tree } = this
    const text = line.text.replace(FEATURE_LABEL, '').replace(ABILITY_LINE, '$3')
    const last = tree.skills.at(-1)
    if (kind === 'spell' || kind === 'technique') return tree.addAbilities(kind, text, true)
    if (kind === 'feature') return last && tree.addTrait(traitOf(text, false), last)
    if (kind === 'effect') return tree.addTrait(traitOf(text, false), undefined)
    if (kind !== 'skill') return undefined
    const { ranked } = readRankedList(text)
    if (ranked.length > 0) return tree.addSkills(ranked, line)
    const [, name = text, level, rest = ''] =
      /^(\D{1,120}?)[\s:=(–—-]{0,5}(\d{1,3})(?!\d)\)?(.*)$/.exec(text) ?? []
    const read = tree.addSkills([{ name, level: Number(level ?? 1), rest: bareRest(rest) }], line)
    return read && !level ? doubting(read, 'levelGuessed', { name }) : read
  }
}
