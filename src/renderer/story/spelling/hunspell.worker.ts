// The dictionaries are part of this script, since the page may fetch nothing.
import britishAffixes from 'dictionaries/dictionary-en-gb/index.aff?raw'
import britishWords from 'dictionaries/dictionary-en-gb/index.dic?raw'
import americanAffixes from 'dictionaries/dictionary-en/index.aff?raw'
import americanWords from 'dictionaries/dictionary-en/index.dic?raw'
import russianAffixes from 'dictionaries/dictionary-ru/index.aff?raw'
import russianWords from 'dictionaries/dictionary-ru/index.dic?raw'
import { expose } from 'comlink'
import { loadModule } from 'hunspell-asm'
import { plainly } from './words'

const MOST_SUGGESTIONS = 6
const LOADING_MILLISECONDS = 60_000

const dictionaries = loadModule({ timeout: LOADING_MILLISECONDS }).then((hunspell) => {
  const mount = (text: string) => hunspell.mountBuffer(new TextEncoder().encode(text))
  const open = (affixes: string, words: string) => hunspell.create(mount(affixes), mount(words))
  const russian = [open(russianAffixes, russianWords)]
  const english = [open(britishAffixes, britishWords), open(americanAffixes, americanWords)]
  return (word: string) => (/\p{Script=Cyrillic}/u.test(word) ? russian : english)
})

const hunspell = {
  /** Those of the words that no dictionary has. */
  async unknownAmong(words: string[]): Promise<string[]> {
    const dictionariesFor = await dictionaries
    return words.filter((word) => !dictionariesFor(word).some((each) => each.spell(plainly(word))))
  },

  async suggest(word: string): Promise<string[]> {
    const all = (await dictionaries)(word).flatMap((each) => each.suggest(plainly(word)))
    return [...new Set(all)].slice(0, MOST_SUGGESTIONS)
  },
}
export type Hunspell = typeof hunspell

expose(hunspell)
