import type { ParsedInput } from '@api/base/endpoints'
import type { Stop } from '@api/play/clock'
import type { Foe } from '@api/play/foe'
import type { Sheet } from '@api/story/parcel'
import type { Blocks } from '@formats/document/tree'
import { campaignOf } from '@main/base/campaign/current'
import type { Context, View } from '@main/engine/context'
import { gekokujo } from '@main/gekokujo'
import { kaminohikari } from '@main/kaminohikari'
import type { Luck } from '@main/play/clock/undertaking'
import type { Encounter } from '@main/play/encounter/opening'
import type { Group } from '@main/play/group/groups'
import type { Camp } from '@main/store/documents'
import type { System } from '@rules/systems'
import type { FatigueClock } from '@rules/travel/fatigue'
import type { Translator } from '@wording/base/translator'

/** What the shared features ask of a game. */
export interface Game {
  /** A hero in words: one line, every figure by its name, and the whole sheet. */
  sheets: {
    statusOf(view: View, translator: Translator, id: string): string
    factsOf(view: View, translator: Translator, id: string): Record<string, string | number>
    writeOut(view: View, translator: Translator, id: string): Blocks
    pack(view: View, id: string): Sheet
    /** Makes a hero of a sheet, or lays it over one; returns the hero's id. */
    unpack(context: Context, sheet: Sheet, over: string | null, prunes: boolean): string
  }
  road: {
    needsRations(view: View): boolean
    /** A hero who keeps the group from moving at all. */
    whoIsStuck(view: View, group: Group): string | undefined
    /** Whether a party has reason to camp before that much more travel. */
    wouldTire(view: View, party: Group, minutes: number): boolean
    /** The heroes who ought to rest before they set out. */
    spentHeroes(view: View, party: Group): string[]
    tire(context: Context, group: Group, minutes: number): void
    squadClock(view: View, squad: Group): FatigueClock | null
  }
  clock: {
    /** When work on the sheets ends. Waiting goes on while there is any. */
    appointments(view: View, luck: Luck): number[]
    /** When the sheets change by themselves, if time gets that far. */
    milestones(view: View): number[]
    /** Is called once the clock has moved on by `minutes`. */
    elapse(context: Context, minutes: number, luck: Luck): Stop[]
  }
  rest: {
    makeCamp(context: Context, party: Group, plan: ParsedInput<'camp.rest'>): void
    wake(context: Context, party: Group, camp: Camp): void
  }
  encounters: {
    termsFor(view: View, groupId: string): Encounter['terms']
    /** The heroes whose players have yet to answer. */
    awaitedIn(view: View, encounter: Encounter): string[]
    /** Gives the sheets what the end of an encounter brings. */
    reward(context: Context, encounter: Encounter, ending: ParsedInput<'encounter.close'>): void
  }
  fights: {
    /** The game's own part of a new foe, of a new fight, and of a new combatant. */
    blankFoe(context: Context, name: string): Pick<Foe, 'block' | 'sheetId'>
    firstTide: object
    firstTurn: object
    /** A copy of a foe, to be hurt in one fight. */
    bodyOf(context: Context, foe: Foe): object
  }
}

// Each is made when it is asked for, since the games and the shared features import each other.
export function gameOf(view: View): Game {
  const games: Record<System, () => Game> = { gekokujo, kaminohikari }
  return games[campaignOf(view).system]()
}
