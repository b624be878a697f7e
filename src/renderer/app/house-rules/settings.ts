import { translator } from '@renderer/i18n'
import type { CampaignRules, HouseRuleName } from '@rules/systems'
import { OPTION_NAMES } from './phrases'
import { t } from './texts'

export type Setting = CampaignRules[HouseRuleName]

export function settingName(setting: Setting): string {
  if (typeof setting === 'string') return translator.say(OPTION_NAMES[setting])
  return typeof setting === 'number' ? String(setting) : t(setting ? 'on' : 'off')
}
