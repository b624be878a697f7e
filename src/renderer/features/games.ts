import { AREA_KINDS, PLAIN_AREAS, type AreaKind } from '@api/fight'
import type { System } from '@rules/systems'
import type { Component } from 'vue'
import { useCampaign } from './campaign/store'
import CharactersScreen from './character/CharactersScreen.vue'
import FoeSheet from './character/FoeSheet.vue'
import FoeSummary from './character/FoeSummary.vue'
import PartyWounds from './character/PartyWounds.vue'
import ClashTable from './clash/ClashTable.vue'
import HeroesScreen from './hero/HeroesScreen.vue'
import PartyVitals from './hero/PartyVitals.vue'
import BlockEditor from './tactics/BlockEditor.vue'
import BlockSummary from './tactics/BlockSummary.vue'
import TacticsTable from './tactics/TacticsTable.vue'

/** What the shared screens ask of a game. */
interface GameViews {
  heroes: Component
  /** The heroes of a group, beside the map. */
  vitals: Component
  fight: Component
  foeSummary: Component
  foeEditor: Component
  areaKinds: readonly AreaKind[]
}

export function useGameViews(): GameViews {
  const views: Record<System, GameViews> = {
    gekokujo: {
      heroes: HeroesScreen,
      vitals: PartyVitals,
      fight: TacticsTable,
      foeSummary: BlockSummary,
      foeEditor: BlockEditor,
      areaKinds: PLAIN_AREAS,
    },
    kaminohikari: {
      heroes: CharactersScreen,
      vitals: PartyWounds,
      fight: ClashTable,
      foeSummary: FoeSummary,
      foeEditor: FoeSheet,
      areaKinds: AREA_KINDS,
    },
  }
  return views[useCampaign().system]
}
