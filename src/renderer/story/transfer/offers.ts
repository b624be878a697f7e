import { useEventListener } from '@vueuse/core'
import { isTyping } from '@renderer/ui/editing'
import type { Offered } from './reader'

/** A program's own settings and trash, such as `.obsidian`, are no part of a folder. */
const isShown = ({ path }: Offered) => !/\/\./.test(path)

export const offeredFiles = (files: Iterable<File>): Offered[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, blob: file }))
    .filter(isShown)
    .sort((a, b) => (a.path < b.path ? -1 : 1))

export const offeredText = (text: string): Offered[] => [{ path: '', blob: new Blob([text]) }]

async function filesUnder(entry: FileSystemEntry): Promise<Offered[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    )
    return [{ path: entry.fullPath.slice(1), blob }]
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Offered[]]
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (batch.length === 0) return found
    for (const child of batch)
      if (!child.name.startsWith('.')) found.push(...(await filesUnder(child)))
  }
}

async function droppedFiles({ items, files }: DataTransfer): Promise<Offered[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? [])
  return entries.some(({ isDirectory }) => isDirectory)
    ? (await Promise.all(entries.map(filesUnder))).flat()
    : offeredFiles(files)
}

/** Takes files dropped anywhere, and whatever is pasted outside a field that `claim` leaves. */
export function useOffers(
  take: (offered: Offered[]) => void,
  claim: (paste: ClipboardEvent) => void,
): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false
  useEventListener('dragover', (event) => hasFiles(event) && event.preventDefault())
  useEventListener('drop', (event) => {
    if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return
    event.preventDefault()
    void droppedFiles(event.dataTransfer).then(take)
  })
  useEventListener('paste', (event) => {
    const { clipboardData } = event
    if (!clipboardData || isTyping()) return
    if (!event.defaultPrevented) claim(event)
    if (event.defaultPrevented) return
    const text = clipboardData.getData('text/plain')
    if (text.trim()) take(offeredText(text))
    else if (clipboardData.files.length > 0) take(offeredFiles(clipboardData.files))
  })
}
