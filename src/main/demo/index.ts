import type { Language } from '@api/fields'
import type { ThrowDie } from '@rules/dice/roll'
import { EVENT_DIE } from '@rules/travel/events'
import { TRAVEL_RULES } from '@rules/travel/house-rules'
import type { Campaign } from '../campaign/campaign'
import { seededDice } from '../campaign/seeded-dice'
import { forgetHistory } from '../store/history'
import { gatherHeroes } from './heroes'
import { layOutLand } from './land'
import type { Stage } from './stage'
import { playFirstDays, raiseSquads } from './story'
import { stockBestiary } from './bestiary'

export const DEMO_NAMES: Record<Language, string> = {
  en: 'The Cinder March',
  ru: 'Пепельный поход',
}

/** Dice that bring no event, so that only the scripted ones happen. */
export function demoDice(): ThrowDie {
  const throwDie = seededDice('demo')
  return (sides) => throwDie(sides === EVENT_DIE ? TRAVEL_RULES.eventFrom.default - 1 : sides)
}

export function playDemo(campaign: Campaign, language: Language): void {
  const stage: Stage = {
    run: campaign.run.bind(campaign),
    say: (english, russian) => (language === 'ru' ? russian : english),
  }
  const foes = stockBestiary(stage)
  const mapId = layOutLand(stage, foes)
  const heroes = gatherHeroes(stage)
  const squads = raiseSquads(stage, mapId)
  // Undo reaches back through the story, but never takes the world apart.
  forgetHistory(campaign.store.db)
  playFirstDays(stage, { mapId, heroes, squads, foes })
}
