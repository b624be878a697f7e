import type { Language } from '@api/base/fields'
import { seededDice } from '@main/engine/seeded-dice'
import { forgetHistory } from '@main/store/history'
import type { ThrowDie } from '@rules/dice/roll'
import type { System } from '@rules/systems'
import { EVENT_DIE } from '@rules/travel/events'
import { TRAVEL_RULES } from '@rules/travel/house-rules'
import type { Campaign } from './campaign'
import { registry } from './registry'

export const demoNameOf = (system: System, language: Language): string =>
  registry.games[system].demo.name[language]

/** Dice that bring no event, so that only the scripted ones happen. */
export function demoDice(): ThrowDie {
  const throwDie = seededDice('demo')
  return (sides) => throwDie(sides === EVENT_DIE ? TRAVEL_RULES.eventFrom.default - 1 : sides)
}

export function playDemo(campaign: Campaign, language: Language): void {
  // Its story is a script, whose marches must reach their goals.
  campaign.run('campaign.setRules', { changes: { stopsAtPlaces: false } })
  // This seed keeps the story's days fair, and brings rain soon after.
  campaign.run('weather.reroll', { seed: 'demo 13' })
  const playStory = campaign.store.game.demo.build({
    run: campaign.run.bind(campaign),
    language,
    say: (english, russian) => (language === 'ru' ? russian : english),
  })
  // Undo reaches back through the story, but never takes the world apart.
  forgetHistory(campaign.store.db)
  playStory()
}
