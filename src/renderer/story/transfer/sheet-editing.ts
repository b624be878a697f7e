import { computed, shallowRef } from 'vue'
import type { Packed } from '@api/story/parcel'
import type { Said } from '@formats/sheet/meanings'
import { followLines, readSheet } from '@formats/sheet/source'
import { useCampaign } from '@renderer/base/campaign/store'
import { useGame } from '@renderer/play/game'
import { fold } from '@wording/base/fold'
import type { LineKind } from '@wording/story/sheet-lines'
import { useImport } from './importing'

/** Reads a previewed sheet again as the GM edits its text, or says what a line is. */
export function useSheetEditing(character: () => Packed<'characters'>) {
  const [work, campaign, { formats }] = [useImport(), useCampaign(), useGame()]
  /** None for a sheet that came as data. */
  const held = computed(
    () => work.preview?.sheets[work.preview.parcel.characters.indexOf(character())],
  )
  // The preview is not deeply reactive, so a copy tells of each change.
  const source = computed(() => work.preview && held.value && { ...held.value })
  const said = computed((): Said => source.value?.said ?? {})
  /** The name that the text last gave. One that the GM has typed stays until the text gives another. */
  const named = shallowRef(character().sheet.name)

  function reread(text: string, now: Said): void {
    if (!held.value) return
    const read = readSheet(text, formats, now)
    const { sheet, over } = character()
    const isRenamed = read.sheet.name !== '' && read.sheet.name !== named.value
    const namesake = (name: string) =>
      campaign.roster.find((hero) => fold(hero.name) === fold(name))?.id ?? null
    work.amend(character(), {
      sheet: { ...read.sheet, name: isRenamed ? read.sheet.name : sheet.name },
      over: isRenamed && over === namesake(named.value) ? namesake(read.sheet.name) : over,
    })
    work.amend(held.value, read.source)
    if (isRenamed) named.value = read.sheet.name
  }

  function edit(text: string): void {
    reread(text, followLines(said.value, source.value?.text ?? '', text))
  }

  function say(at: number, kind: LineKind | undefined): void {
    const { [at]: was, ...others } = said.value
    reread(source.value?.text ?? '', kind ? { ...others, [at]: kind } : others)
  }

  return { source, said, edit, say }
}
