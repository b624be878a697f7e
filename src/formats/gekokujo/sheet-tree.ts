import type { HeroSheet, SheetItem, SheetSkill } from '@api/gekokujo/packed-sheet'
import type { NewAbility } from '@api/gekokujo/skill'
import { fold } from '@wording/base/fold'
import type { Describing } from '../sheet/describing'
import { figuresOf } from '../sheet/entries'
import { readLevelled, readRankedList, type Ranked } from '../sheet/figures'
import type { Line } from '../sheet/lines'
import { doubting, holding, meaning, together, type Meaning } from '../sheet/meanings'
import { namedIn, readNamed } from '../sheet/named'
import type { Heading } from '../sheet/sections'
import { MOST_LIKELY } from './sheet-figures'
import { skillCalled } from './skill-called'
import { abilityOf, isMagic, LEVEL_LABEL } from './skill-lines'

type Kind = NewAbility['kind']
export type Trait = HeroSheet['effects'][number]

/** How many of the last skills may be given a technique that stands apart from all. */
const MOST_CANDIDATES = 50

/** By the rules this skill only aims spells, which belong to a school. */
const AIMING = /^(?:боевая магия|(?:combat|battle) magic)$/i

/** A list of spells, techniques or features under a heading of its own. */
interface Branch {
  /** It is a part of the block of the skill above. */
  isNested: boolean
  /** That skill only ends a list of them, so the branch may be any one's. */
  isDoubtful: boolean
  /** The skill that its heading names. */
  owner: SheetSkill | undefined
  /** Its heading names something that is no skill of this sheet. */
  namesOther: boolean
  label: string
  /** Its first entry. */
  first?: Line
}

/** A sheet's skills as they are read, and where the next spell or feature would hang. */
export class Tree {
  readonly skills: SheetSkill[] = []
  readonly effects: Trait[] = []
  /** The skill or the item whose block this is. */
  skill: SheetSkill | undefined
  item: SheetItem | undefined
  /** The line of `skill`, unless that lists several: then what follows need not be its own. */
  skillLine: Line | undefined
  branch: Branch | undefined
  isPastRule = false
  /** The skill follows another, and no skill yet has had a list of its own. */
  private endsList = false
  private hasNested = false
  private readonly magic: SheetSkill[] = []

  constructor(
    private readonly describing: Describing,
    private readonly isExact: boolean,
  ) {}

  /** The lines above are the skill's own, or its features'. */
  get isDescribingSkill(): boolean {
    return this.describing.thing !== undefined && this.skill?.abilities.length === 0
  }

  /** Ends the block of a skill, and perhaps begins an item's. */
  leave(item?: SheetItem): void {
    this.skill = this.skillLine = this.branch = undefined
    ;[this.item, this.isPastRule] = [item, false]
  }

  openBranch({ label, aside, rest }: Heading, isJoined: boolean): void {
    const { endsList, skillLine } = this
    const isNested = isJoined && skillLine !== undefined && (rest !== '' || !endsList)
    const owner = this.skillCalled(aside)
    const namesOther = !owner && /^\D{3,}$/.test(aside)
    this.branch = { isNested, isDoubtful: endsList, owner, namesOther, label }
    this.hasNested ||= isNested
    this.isPastRule = false
  }

  /** It is set further in than the skill above it, or has a bullet where that has another or none. */
  isUnderSkill({ indent, bullet }: Line): boolean {
    const above = this.skillLine
    if (!above) return false
    return (
      indent > above.indent + 1 ||
      (indent >= above.indent && bullet !== '' && bullet !== above.bullet)
    )
  }

  addSkills(
    all: Ranked[],
    line: Line,
    { isInForm = false, parent = null as string | null } = {},
  ): Meaning | undefined {
    const read = all.map(({ name, level, rest: description }) => {
      const skill = { name, level, description, parent, features: [], abilities: [] }
      this.endsList = this.skill !== undefined && !this.hasNested
      this.leave()
      this.skills.push((this.skill = skill))
      if (isMagic(skill) && !AIMING.test(name)) this.magic.push(skill)
      this.describing.open(skill, isInForm)
      return holding(meaning('skill', [name, String(level)]), {
        kind: 'skill',
        name,
        words: description,
        figures: [level],
        most: MOST_LIKELY,
        key: fold(name),
      })
    })
    if (all.length === 1) this.skillLine = line
    else if (all.length > 1) this.describing.close()
    return together(read)
  }

  /** The block that it stands in, or else the skill that it most likely belongs to. */
  private ownerOf(kind: Kind): { owner: SheetSkill | SheetItem | undefined; isSure: boolean } {
    const { branch, magic, skills } = this
    if (branch?.owner) return { owner: branch.owner, isSure: true }
    const above = this.skillLine ? this.skill : this.item
    const isOdd =
      kind === 'spell' && magic.length > 0 && above === this.skill && above && !isMagic(above)
    if (above && (branch ? branch.isNested && !isOdd : true))
      return {
        owner: above,
        isSure: !branch?.isDoubtful || (kind === 'spell' && magic.length === 1),
      }
    if (kind === 'spell' && magic.length > 0)
      return {
        owner: magic.at(-1),
        isSure: magic.length === 1 && !(branch?.isNested && !branch.isDoubtful),
      }
    const aiming = kind === 'spell' ? skills.slice(-MOST_CANDIDATES).findLast(isMagic) : undefined
    if (aiming) return { owner: aiming, isSure: true }
    const [best] = skills
      .slice(-MOST_CANDIDATES)
      .filter((each) => !isMagic(each))
      .sort((a, b) => b.level - a.level)
    return { owner: best ?? skills.at(-1), isSure: skills.length === 1 }
  }

  /** In a sheet of ours, an entry's place alone says whose it is. */
  skillCalled(words: string): SheetSkill | undefined {
    return this.isExact ? undefined : skillCalled(words, this.skills.slice(-MOST_CANDIDATES))
  }

  addAbility(kind: Kind, ranked: Ranked, isInForm: boolean): Meaning | undefined {
    // `Удар щитом (Щит) 3` and `Рассечение 5 (топоры)` name their skill.
    const [, bare = '', aside = ''] = /^(.+) \(([^()]+)\)$/.exec(ranked.name) ?? []
    const inName = this.skillCalled(aside)
    const named = inName ?? this.skillCalled(ranked.rest.replace(/^\(([^()]*)\).*/, '$1'))
    const { owner, isSure } = named ? { owner: named, isSure: true } : this.ownerOf(kind)
    if (!owner) return undefined
    const ability = abilityOf(kind, inName ? { ...ranked, name: bare } : ranked)
    owner.abilities.push(ability)
    this.describing.open(ability, isInForm)
    this.isPastRule = false
    const read = holding(meaning(kind, [ability.name, String(ability.level), `← ${owner.name}`]), {
      kind,
      name: ability.name,
      words: ability.description,
      figures: figuresOf([ranked.level, ability.uses]),
      // By the rules, it is no higher than its skill.
      most: 'features' in owner ? owner.level : undefined,
      key: fold(`${owner.name}/${ability.name}`),
    })
    return isSure && (named || !this.branch?.namesOther)
      ? read
      : doubting(read, 'ownerGuessed', { name: ability.name, owner: owner.name })
  }

  /** With their levels, with one level for all, or with none. */
  addAbilities(kind: Kind, text: string, isMarked = false): Meaning | undefined {
    const [label = '', before, after] = LEVEL_LABEL.exec(text) ?? []
    const listed = text.slice(label.length)
    const { ranked, unranked } = readRankedList(listed)
    const isInForm = readLevelled(text) !== undefined
    const levelled = ranked.flatMap((each) => this.addAbility(kind, each, isInForm) ?? [])
    const names = ranked.length > 0 ? unranked.map(readNamed) : namedIn(listed, isMarked)
    const named = names.flatMap(({ name, description: rest }) => {
      const read = this.addAbility(kind, { name, level: Number(before ?? after ?? 1), rest }, false)
      return read ? [label ? read : doubting(read, 'levelGuessed', { name })] : []
    })
    return together([...levelled, ...named])
  }

  /** With no skill, it is an effect on the hero. */
  addTrait(trait: Trait, skill: SheetSkill | undefined): Meaning | undefined {
    if (!trait.name) return undefined
    ;(skill?.features ?? this.effects).push(trait)
    this.describing.open(trait, true)
    const read = skill
      ? meaning('feature', [trait.name, `← ${skill.name}`])
      : meaning('effect', [trait.name])
    // A feature with no name of its own is called by what it does.
    const { name, description: words } = trait
    return holding(read, {
      kind: read.kind,
      name,
      words: words || (/\d/.test(name) ? name : ''),
      figures: figuresOf(trait.bonuses),
    })
  }
}
