import { translator } from '@renderer/i18n'
import { t } from './texts'

const HOUR = 3_600_000

const midnightOf = (time: number) => new Date(time).setHours(0, 0, 0, 0)

export function writtenWhen(time: number): string {
  const { language } = translator
  const clock = new Date(time).toLocaleTimeString(language, {
    timeStyle: 'short',
    hourCycle: 'h23',
  })
  const days = Math.round((midnightOf(Date.now()) - midnightOf(time)) / (24 * HOUR))
  if (days === 0 || days === 1) return t(days === 0 ? 'today' : 'yesterday', { clock })
  return `${new Date(time).toLocaleDateString(language, { day: 'numeric', month: 'short' })}, ${clock}`
}

export function silenceSince(time: number | null): string {
  const hours = time === null ? 0 : Math.floor((Date.now() - time) / HOUR)
  if (hours < 1) return t('silent')
  return hours < 24
    ? t('silentHours', { n: hours })
    : t('silentDays', { n: Math.floor(hours / 24) })
}
