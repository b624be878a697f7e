import { watch } from 'vue'
import { useUnsaved, type Typed } from './unsaved'

interface Journal {
  file: string
  typed: [string, Typed][]
}

/**
 * Keeps what is not yet stored on this computer, so that it outlives the page, and takes up what
 * the last page left. Copies of a campaign share its id, and so its journal.
 */
export function keepJournal(campaignId: string, file: string): void {
  const [unsaved, name] = [useUnsaved(), `${campaignId}/unsaved`]
  const left = JSON.parse(localStorage.getItem(name) ?? 'null') as Journal | null
  for (const [key, text] of left?.typed ?? []) {
    // Only a save with a base can tell what has happened since, even that it went through.
    const isDoubtful = !text.edit || text.isDoubtful === true || left?.file !== file
    unsaved.typed.set(key, { ...text, failure: undefined, isDoubtful })
    if (!isDoubtful) void unsaved.store(key)
  }

  watch(
    () => [...unsaved.typed],
    (typed) => {
      if (typed.length === 0) localStorage.removeItem(name)
      else localStorage.setItem(name, JSON.stringify({ file, typed } satisfies Journal))
    },
  )
}
