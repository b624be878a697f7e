import { useLocalStorage } from '@vueuse/core'
import { wrap, type Remote } from 'comlink'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { OWN_WORDS } from '@api/story/search'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { useQuery } from '@renderer/calls/queries'
import type { Hunspell } from './hunspell.worker'
import { formsOf } from './words'

/** The dictionaries load when an editor first has a word to check, and stay for the next one. */
export const useSpelling = defineStore('spelling', () => {
  const isOn = useLocalStorage('spelling', true)
  /** A line each, so that the same names are no change. */
  const names = shallowRef('')
  const { data: own } = useQuery('prose.get', { ownerId: OWN_WORDS })
  const ownWords = computed(() => own.value?.secret ?? '')
  const [isName, isOwn] = [
    computed(() => formsOf([names.value])),
    computed(() => formsOf([ownWords.value])),
  ]
  const inDictionary = new Map<string, boolean>()

  let worker: Remote<Hunspell> | undefined
  const hunspell = () =>
    (worker ??= wrap<Hunspell>(
      new Worker(new URL('./hunspell.worker.ts', import.meta.url), { type: 'module' }),
    ))

  /** Is called as an editor opens, since the names are too many to ask for after every change. */
  async function learnNames(): Promise<void> {
    const result = await call('search.names', {})
    if (result.ok) names.value = result.value.join('\n')
  }

  async function misspeltAmong(words: string[]): Promise<Set<string>> {
    const distinct = [...new Set(words.flatMap((word) => [word, ...word.split('-')]))]
    const unasked = distinct.filter((word) => !inDictionary.has(word))
    const unknown = new Set(unasked.length > 0 ? await hunspell().unknownAmong(unasked) : [])
    for (const word of unasked) inDictionary.set(word, !unknown.has(word))
    const isRight = (word: string) =>
      inDictionary.get(word) === true || isName.value(word) || isOwn.value(word)
    return new Set(distinct.filter((word) => !isRight(word) && !word.split('-').every(isRight)))
  }

  function addWord(word: string) {
    const text = [ownWords.value.trimEnd(), word].filter(Boolean).join('\n')
    return act('prose.save', { ownerId: OWN_WORDS, audience: 'secret', text, base: ownWords.value })
  }

  const suggest = (word: string) => hunspell().suggest(word)
  return { isOn, names, ownWords, learnNames, misspeltAmong, suggest, addWord }
})
