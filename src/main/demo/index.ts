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
import type { System } from '@rules/systems'
import { layOutProvince, walkFirstDays } from './lantern-road'
import { writeNotes } from './notes'

export const DEMO_NAMES: Record<System, Record<Language, string>> = {
  gekokujo: { en: 'The Cinder March', ru: 'Пепельный поход' },
  kaminohikari: { en: 'The Lantern Road', ru: 'Дорога фонарей' },
}

/** Dice that bring no event, so that only the scripted ones happen. */
export function demoDice(): ThrowDie {
  const throwDie = seededDice('demo')
  return (sides) => throwDie(sides === EVENT_DIE ? TRAVEL_RULES.eventFrom.default - 1 : sides)
}

/** Each builds its world, and returns the story that is then played in it. */
const DEMOS: Record<System, (stage: Stage) => () => void> = {
  gekokujo(stage) {
    const foes = stockBestiary(stage)
    const mapId = layOutLand(stage, foes)
    const cast = { mapId, foes, heroes: gatherHeroes(stage), squads: raiseSquads(stage, mapId) }
    writeNotes(stage)
    return () => playFirstDays(stage, cast)
  },
  kaminohikari(stage) {
    const cast = layOutProvince(stage)
    return () => walkFirstDays(stage, cast)
  },
}

export function playDemo(campaign: Campaign, system: System, language: Language): void {
  const playStory = DEMOS[system]({
    run: campaign.run.bind(campaign),
    say: (english, russian) => (language === 'ru' ? russian : english),
  })
  // Undo reaches back through the story, but never takes the world apart.
  forgetHistory(campaign.store.db)
  playStory()
}
