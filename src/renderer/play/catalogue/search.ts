import { computed, ref } from 'vue'
import type { WareView } from '@api/play/catalogue'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { fold } from '@wording/base/fold'
import { t } from './texts'

export const matches = ({ name, figures, description }: WareView, sought: string): boolean =>
  fold(`${name} ${figures} ${description}`).includes(fold(sought.trim()))

export function useWareSearch(suits: (ware: WareView) => boolean) {
  const { data: wares } = useQuery('ware.list', {})
  const sought = ref('')
  const sorted = computed(
    () => wares.value?.toSorted((a, b) => translator.compare(a.name, b.name)) ?? [],
  )
  const found = computed(() =>
    sorted.value.filter((ware) => suits(ware) && matches(ware, sought.value)),
  )
  return { wares, sought, found }
}

/** Its levels and its figures, in a line. */
export function summaryOf({ levels, figures }: WareView): string {
  const taught =
    levels &&
    (levels.from < levels.to ? t('levels', { ...levels }) : word('level', { n: levels.from }))
  return [taught, figures.split('\n', 1)[0]].filter(Boolean).join(' · ')
}
