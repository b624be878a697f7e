import { inject, type Component, type InjectionKey, type Ref } from 'vue'
import type { RouteLocationRaw } from 'vue-router'
import type { ParsedInput } from '@api/base/endpoints'
import type { EntryKind } from '@api/base/entries'
import type { Failure } from '@api/base/errors'
import type { Glyph } from '@api/base/glyphs'
import type { Screen } from '@api/base/screens'
import type { EncounterView } from '@api/play/encounter'
import type { AreaKind } from '@api/play/fight'
import type { GroupView, StoreName } from '@api/play/group'
import type { Forecast } from '@api/play/travel'
import type { GameFormats } from '@formats/game'
import type { CampaignRules } from '@rules/systems'
import type { Topic } from '@wording/base/reference'
import type { Rulebook } from '@wording/base/rulebook'

type Parcel = ParsedInput<'transfer.import'>['parcel']

export interface ScreenView {
  glyph: Glyph
  /** A screen, or a function that loads it. It takes the `id` of what it shows. */
  component: Component
  /** Where the reference opens when no number is pointed at. */
  topic?: Topic
}

/** How far the party has come in a fight that is settled by its rating. */
export interface RatedFightProgress {
  isWon: boolean
  /** For the encounter's card beside the map. */
  summary: string[]
  /** Helps the GM to choose the experience. */
  awardHint: string
}

/** A way for the party to settle a fight by its rating, with no board. */
export interface RatedFights {
  topic: Topic
  /** Takes `encounter`, and is empty unless that is such a fight. */
  panel: Component
  /** Takes `encounter` and `rating`, and shows what the new rating would change. */
  ratingPreview: Component
  useProgress(encounter: () => EncounterView | undefined): Ref<RatedFightProgress | undefined>
}

/**
 * All that the shared screens ask of a game. It is typed with the game's own screens and kinds of
 * entry, so that none can be forgotten. Whatever the map does not need should load late.
 */
export interface GameViews<OwnScreen extends Screen = never, OwnEntry extends EntryKind = never> {
  title: string
  /** Its card on the welcome screen. */
  demo: { glyph: Glyph; text(): string }
  loadRulebook(): Promise<Rulebook>
  /** The store of the active heroes' sheets. The first screen waits for it. */
  useSheets(): { loaded: Promise<unknown>; failure: Failure | undefined }

  heroesScreen: Component
  screens: Record<OwnScreen, ScreenView>
  entryGlyphs: Record<OwnEntry, Glyph>
  /** Pages that Ctrl+K goes to, beside the screens. */
  paletteLinks?(): { glyph: Glyph; label: string; to: RouteLocationRaw }[]

  /** Takes `groupId`, and shows that group's heroes beside the map. */
  vitals: Component
  /** Takes `groupId` and `asked`, and fills a `GroupCheckFrame`. */
  groupCheck: Component
  /** Of an everyday check. */
  usualDifficulty: number
  /** What a party carries. */
  stores(rules: CampaignRules): readonly StoreName[]
  /** Whether the party keeps things in common. */
  hasBaggage: boolean
  /** Whether its crafts ask for a town's tools. */
  hasWorkshop: boolean
  /** How the catalogue's figures are written, for a thing or for what is taught. */
  figuresExample(isTaught: boolean): string
  marchWarnings?(forecast: Forecast, groupId: string): string[]
  /** The page to open in place of resting at once, while the group's rest needs a choice. */
  useRestPage?(group: () => GroupView): Ref<RouteLocationRaw | undefined>

  effects: {
    /** All that a modifier can add to, the usual one first. */
    targets: readonly string[]
    /** Those that one skill can narrow. */
    rollTargets: readonly string[]
    useSkillNames(): Ref<string[]>
  }

  /** Takes `fight` and `encounter`, and fills a `FightFrame`. */
  combat: Component
  areaKinds: readonly AreaKind[]
  ratedFights?: RatedFights
  /** Where a won fight is rewarded afterwards. */
  awardPage?: RouteLocationRaw

  /** Each takes `foe`. */
  foeSummary: Component
  foeEditor: Component
  /** Reads a sheet again while the GM mends its text. */
  formats: GameFormats
  /** What the preview of an import says of a foe or an item, after its name. */
  importDetails?: {
    foe(foe: Parcel['foes'][number]): string[]
    item(item: Parcel['items'][number]): string[]
  }
}

export const GAME: InjectionKey<GameViews> = Symbol('game')

/** The views of the open campaign's game, which `app` provides. */
export const useGame = () => inject(GAME) as GameViews
