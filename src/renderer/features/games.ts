import { AREA_KINDS, PLAIN_AREAS, type AreaKind } from '@api/fight'
import type { System } from '@rules/systems'
import { defineAsyncComponent, type Component } from 'vue'
import { useCampaign } from './campaign/store'
import PartyWounds from './character/PartyWounds.vue'
import PartyVitals from './hero/PartyVitals.vue'

/** What the shared screens ask of a game. */
interface GameViews {
  loadHeroes(): Promise<{ default: Component }>
  /** The heroes of a group, beside the map. */
  vitals: Component
  fight: Component
  foeSummary: Component
  foeEditor: Component
  areaKinds: readonly AreaKind[]
}

const VIEWS: Record<System, GameViews> = {
  gekokujo: {
    loadHeroes: () => import('./hero/HeroesScreen.vue'),
    vitals: PartyVitals,
    fight: defineAsyncComponent(() => import('./tactics/TacticsTable.vue')),
    foeSummary: defineAsyncComponent(() => import('./tactics/BlockSummary.vue')),
    foeEditor: defineAsyncComponent(() => import('./tactics/BlockEditor.vue')),
    areaKinds: PLAIN_AREAS,
  },
  kaminohikari: {
    loadHeroes: () => import('./character/CharactersScreen.vue'),
    vitals: PartyWounds,
    fight: defineAsyncComponent(() => import('./clash/ClashTable.vue')),
    foeSummary: defineAsyncComponent(() => import('./character/FoeSummary.vue')),
    foeEditor: defineAsyncComponent(() => import('./character/FoeSheet.vue')),
    areaKinds: AREA_KINDS,
  },
}

export const useGameViews = (): GameViews => VIEWS[useCampaign().system]
