import { translator } from '@renderer/i18n'
import type { CampaignRules, HouseRuleName } from '@rules/systems'
import { rulebook } from './rulebook'
import { t } from './texts'

export type Setting = CampaignRules[HouseRuleName]

export function settingName(setting: Setting): string {
  if (typeof setting === 'boolean') return t(setting ? 'on' : 'off')
  const name = rulebook.optionNames[setting]
  return name ? translator.say(name) : String(setting)
}
