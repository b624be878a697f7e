import { useRouter } from 'vue-router'
import type { CallOptions } from '@api/base/contract'
import type { Input, Name, Value } from '@api/base/endpoints'
import type { Advance } from '@api/play/clock'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { translator } from '@renderer/i18n'
import { describeEntry } from '@wording/base/entries'
import { groupName } from '@wording/base/names'
import { t } from './texts'

type PassingName = { [N in Name]: Value<N> extends Advance ? N : never }[Name]

/** Says where and why the clock stopped. */
export function useStopNotice() {
  const [campaign, notices, router] = [useCampaign(), useNotices(), useRouter()]

  return ({ reached, stops }: Advance): void => {
    const reasons = stops.flatMap(({ reason, groupId, subject, told }) => {
      if (told) return told.map((entry) => describeEntry(translator, entry))
      const group = campaign.groups.find(({ id }) => id === groupId)
      const name = group ? groupName(translator, group) : subject
      if (name && reason === 'blocked' && subject) return t('stop.stuck', { name: subject })
      if (reason === 'hungry' && group?.kind === 'party')
        return t('stop.unfed', { group: name ?? '' })
      return name && reason !== 'entered' ? t(`stop.${reason}`, { group: name }) : []
    })
    const encounterId = stops.find((stop) => stop.encounterId)?.encounterId
    const open = { label: t('open'), run: () => router.push(linkTo('encounters', encounterId)) }
    const toPlan = { label: t('open'), run: () => router.push(linkTo('prep', 'factions')) }
    if (reasons.length > 0) {
      notices.tell(
        `${campaign.dates.moment(reached)}. ${[...new Set(reasons)].join(' ')}`,
        encounterId ? open : stops.some(({ reason }) => reason === 'plan') ? toPlan : undefined,
      )
    }
  }
}

/** Runs a command that lets time pass, and tells of its stops. */
export function usePassingTime() {
  const tellStops = useStopNotice()
  return async <N extends PassingName>(name: N, input: Input<N>, options?: CallOptions) => {
    const done = await act(name, input, options)
    if (done) tellStops(done.value)
    return done
  }
}
