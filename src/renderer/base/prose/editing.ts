import type { Audience } from '@api/base/prose'
import { useQuery } from '@renderer/calls/queries'
import { useStoredText } from '@renderer/ui/stored-text'

export function useProse(ownerId: string, audience: Audience, label: () => string) {
  const { data: prose } = useQuery('prose.get', { ownerId })
  return useStoredText<string>({
    key: `${ownerId}/${audience}`,
    label,
    stored: () => prose.value?.[audience],
    blank: '',
    orderFor: (text) => ({ name: 'prose.save', input: { ownerId, audience, text } }),
    textOf: (text) => text,
  })
}
