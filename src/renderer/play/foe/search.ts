import { computed, ref } from 'vue'
import type { Foe } from '@api/play/foe'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { fold } from '@wording/base/fold'

/** The bestiary in order of rating, narrowed by every word that is typed. */
export function useFoeSearch() {
  const { data: foes } = useQuery('foe.list', {})
  const sought = ref('')
  const fits = ({ name, tags }: Foe) =>
    fold(sought.value)
      .split(/\s+/)
      .every((part) => fold([name, ...tags].join(' ')).includes(part))
  const found = computed(() =>
    (foes.value ?? [])
      .filter(fits)
      .sort((a, b) => (a.rating ?? 0) - (b.rating ?? 0) || translator.compare(a.name, b.name)),
  )
  return { foes, sought, found }
}
