import type { LaidEffect } from '@api/play/effect'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import type { Effect } from '@rules/effect'
import { describeDuration, describeFigures } from '@wording/play/effect'
import { t } from './texts'

export function useEffectWords() {
  const { dates } = useCampaign()
  return {
    figuresOf: (effect: Omit<Effect, 'name' | 'description'>) =>
      describeFigures(translator, effect),
    endOf: ({ ends }: Pick<LaidEffect, 'ends'>) =>
      ends.kind === 'time'
        ? t('until', { moment: dates.moment(ends.at) })
        : describeDuration(translator, ends),
  }
}
