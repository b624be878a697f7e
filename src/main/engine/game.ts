import type { Input, NameOf, ParsedInput, Value } from '@api/base/endpoints'
import type { Entry, EntryKind } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import type { LaidEffect } from '@api/play/effect'
import type { Foe } from '@api/play/foe'
import type { Unwell } from '@api/play/travel'
import type { Portrayal } from '@api/story/handbook'
import type { Packed, Sheet } from '@api/story/parcel'
import type { Blocks } from '@formats/document/tree'
import type { Library } from '@formats/library'
import type { Camp } from '@main/store/documents'
import type { Row, Writer } from '@main/store/rows'
import type { combatants, effects, encounters, groups } from '@main/store/schema'
import type { GameSearch } from '@main/store/search-texts'
import type { Stakes } from '@rules/stakes'
import type { Fatigue, FatigueClock } from '@rules/travel/fatigue'
import type { RestKind } from '@rules/travel/rest'
import type { Translator } from '@wording/base/translator'
import type { Voice } from '@wording/base/voice'
import type { Demo } from './demo'
import type { Goods } from './goods'
import type { Intent, PlayerMove } from './intent'

type Group = Row<typeof groups>
type Encounter = Row<typeof encounters>

type FightQuery = {
  [N in NameOf<'query'>]: Input<N> extends { fightId: string } ? N : never
}[NameOf<'query'>]

export interface GivenItem {
  /** Its name, and after a slash any figures, as on a sheet. */
  line: string
  description: string
  quantity: number
}

export interface Gift {
  heroIds: string[]
  xp: number
  loot: string[]
  /** The hero who takes it, where the GM has said. */
  lootTo?: string | undefined
  reason: string
}

/** A forecast has no event die, no meeting, nothing prepared and no deadline. */
export type ClockMode = 'play' | 'forecast'

/** What the players may read of each kind of entry. A kind that is left out does not compile. */
export type Projection<Kinds extends EntryKind> = {
  [Kind in Kinds]:
    | 'whole'
    | 'never'
    | ((entry: Entry<Kind>, isFoe: (name: string) => boolean) => Entry<Kind> | null)
}

/**
 * All that the shared rooms ask of a game; they have it as `context.game`. A game is given contexts
 * and a context holds a game, so their types are parameters here, and `context.ts` fills them in.
 */
export interface GameInterface<View, Context> {
  founding: {
    /** Whether the calendar starts out counting days, with no dates. */
    countsDays: boolean
    /** Puts the game's own rows into a new campaign. */
    stock(rows: Writer): void
  }

  demo: Demo

  library: Library

  sheets: {
    /** A hero in words: one line, and every figure by its name. */
    statusOf(view: View, translator: Translator, id: string): string
    factsOf(view: View, translator: Translator, id: string): Record<string, string | number>
    /** Its first block is its title, which a page that has its own leaves out. */
    writeOut(view: View, translator: Translator, id: string): Blocks
    /** The whole sheet as it stands now, for the players: no reason of a ruling is in it. */
    portray(view: View, translator: Translator, id: string): Portrayal
    pack(view: View, id: string): Sheet
    /** Makes a hero of a sheet, or lays it over one; returns the hero's id. */
    unpack(context: Context, sheet: Sheet, over: string | null, prunes: boolean): string
    /** Experience for each of these heroes and things for the party, outside any encounter. */
    reward(context: Context, gift: Gift): void
    /** Gives an item to a hero, or with `null` to the party. */
    give(context: Context, heroId: string | null, item: GivenItem): void
    /** Damage that no one deals, such as a trap's. */
    harm(context: Context, id: string, damage: number): void
    /** Whether the game's own records name a hero, who then cannot be deleted. */
    hasPast(view: View, id: string): boolean
    /** Deletes what a deleted hero had in the game's own tables. */
    removeParts(context: Context, id: string): void
  }

  /** The things that the party holds in common; `null` in a game that keeps none. */
  inventory: {
    list(view: View): { name: string; quantity: number }[]
    unpack(context: Context, item: Packed<'items'>): void
  } | null

  goods: Goods<View, Context>

  road: {
    needsRations(view: View): boolean
    /** A hero who keeps the group from moving at all. */
    whoIsStuck(view: View, group: Group): string | undefined
    /** Whether a party has reason to camp before that much more travel. */
    wouldTire(view: View, party: Group, minutes: number): boolean
    /** The heroes who ought to rest before they set out. */
    spentHeroes(view: View, party: Group): string[]
    /** The heroes whom the road would harm or wait for, in a game that has such. */
    unwellIn?(view: View, group: Group): Unwell[]
    /** Whether a hero is in the middle of some long work. */
    isBusy(view: View, heroId: string): boolean
    /** The minutes on the move after which someone in the group is a level more tired. */
    untilTired(view: View, group: Group): number
    tire(context: Context, group: Group, minutes: number): void
    squadClock(view: View, squad: Group): FatigueClock | null
  }

  clock: {
    /** When work on the sheets ends. Waiting goes on while there is any. */
    appointments(view: View, mode: ClockMode): number[]
    /** When the sheets change by themselves, if time gets that far. */
    milestones(view: View): number[]
    /** Is called once the clock has moved on by `minutes`. */
    elapse(context: Context, minutes: number, mode: ClockMode): Stop[]
  }

  effects: {
    /** All that a modifier can add to. */
    targets: readonly string[]
    /** A thing that an effect can lie on, with the hero who holds it. */
    findItem(view: View, id: string): { name: string; heroId: string | null } | undefined
    /** The passing effects that the game keeps on its sheets, such as conditions, for the timeline. */
    listOwn(view: View): LaidEffect[]
    /** In a game with turns: an effect that is laid in its bearer's own is not aged by that one. */
    isOwnTurn?(view: View, token: Row<typeof combatants>): boolean
    /** Is shown an effect whose time is up. What it returns is called once the effect is gone. */
    beforeEnd?(context: Context, effect: Row<typeof effects>): () => Stop[]
  }

  rest: {
    /** These two start the party's camp and end it, with their entries. See `plain-rest.ts`. */
    makeCamp(context: Context, party: Group, plan: ParsedInput<'camp.rest'>): void
    wake(context: Context, party: Group, camp: Camp): Entry[] | void
    /** Tells of the work that a broken camp leaves undone. */
    abandon?(context: Context, camp: Camp): void
    squadFatigueAfter(view: View, squad: Group, rest: RestKind, fed: boolean): Fatigue
  }

  encounters: {
    /** The gear that an encounter would wear out if it ended now. */
    wearOf(view: View, encounter: Encounter): Value<'encounter.wear'>
    /** Gives the sheets what the end of an encounter brings. */
    reward(context: Context, encounter: Encounter, ending: ParsedInput<'encounter.close'>): void
  }

  /** What an encounter can take from a hero or an item, and gives back if it is cancelled. */
  stakes: {
    /** `undefined` for one that is gone. */
    of(view: View, id: string): Stakes | undefined
    put(context: Context, id: string, stakes: Stakes): void
  }

  /** Fights that the heroes pay for, with no board; `null` in a game that has none. */
  autoBattle: {
    /** What an encounter keeps of its group's heroes as it opens. */
    termsFor(view: View, groupId: string): Encounter['terms']
    /** The heroes whose players have yet to answer. */
    awaitedIn(view: View, encounter: Encounter): string[]
    /** The rating that each hero of a group could pay now, with no roll and no hit points. */
    sureMeansOf(view: View, groupId: string): { name: string; worth: number }[]
    /** Refuses if the heroes have begun to pay, since the encounter must then stay a fight. */
    requireUnplayed(view: View, encounter: Encounter): void
    hitPointsIn(view: View, encounter: Encounter): { name: string; hp: number }[]
    /** Brings the sheets into line with an encounter that has changed. */
    settle(context: Context, encounter: Encounter): { paid: number; won: boolean }
    /** What a roll must reach and what it costs, in sentences. */
    termsOf(view: View, voice: Voice, encounter: Encounter): string[]
    /** How it stands, for a post. */
    writeOut(view: View, translator: Translator, encounter: Encounter): Blocks
  } | null

  foes: {
    /** The game's own part of a new foe. */
    blank(context: Context, name: string): Pick<Foe, 'block' | 'sheetId'>
    changedBlock(
      context: Context,
      block: Foe['block'],
      changes: NonNullable<ParsedInput<'foe.create'>['block']>,
    ): Foe['block']
    /** The id of a foe's full sheet, which is made if it has none. */
    ensureSheet(context: Context, foe: Foe): string | null
    /** A foe's numbers and attacks in a spreadsheet. */
    columns(translator: Translator): string[]
    cellsOf(view: View, translator: Translator, foe: Foe): (string | number)[]
  }

  fights: {
    /** The game's own part of a new fight, and of a new combatant. */
    firstRound: object
    firstTurn: object
    /** A copy of a foe, to be hurt in one fight. */
    bodyOf(context: Context, foe: Foe): object
    /** Gives the game's side of a fight by `fightId`; `check` asks it of every fight. */
    query: FightQuery
  }

  /** The game's own kinds of entry. */
  entries: {
    forPlayers: Partial<Projection<EntryKind>>
    /** Time brings these, so after a retcon another step may be the one to write them. */
    byClock: EntryKind[]
  }

  /** What a player's post may ask of the game's own rules. */
  intentsOf(view: View, move: PlayerMove): Intent[]

  search: GameSearch
}
