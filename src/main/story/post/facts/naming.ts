import type { Language } from '@api/base/fields'
import type { NameForms, NameKind } from '@api/base/name'
import { formsOf } from '@main/base/name/guessing'
import { correctionsOf } from '@main/base/name/handlers'
import type { View } from '@main/engine/context'
import { foes, heroes } from '@main/store/schema'
import { shortNameOf } from '@wording/base/short-name'
import type { Names } from '@wording/base/voice'
import { agreed, formAfter } from './counting'

/** `Ghoul 2` is the second token of the foe `Ghoul`. */
function tokenOf(name: string) {
  const [, foe = name, number = ''] = /^(.+)( \d+)$/.exec(name) ?? []
  return { foe, number }
}

/** Names with no grammar, for a text that must not change with the forms of a name. */
export const AS_WRITTEN: Names = {
  short: (name) => name,
  inCase: () => '',
  placeInGenitive: () => '',
  counted: (names) => names,
  agreed: (title) => title,
  shortenedIn: (text) => text,
  areEveryone: () => false,
}

/** The campaign's names as a post words them. One that no hero has any longer stays whole. */
export function namesIn(view: View, language: Language): Names {
  const cast = view.rows.list(heroes).filter(({ status }) => status !== 'foe')
  const party = cast.filter(({ status }) => status === 'active')
  const heroNames = [...new Set(cast.map(({ name }) => name))].sort((a, b) => b.length - a.length)
  const shortOf = (name: string) => correctionsOf(view, 'hero', name).short ?? shortNameOf(name)
  const sharing = Map.groupBy(heroNames, shortOf)

  const isHero = (name: string) =>
    heroNames.includes(name) || Object.keys(correctionsOf(view, 'hero', name)).length > 0
  const isAmbiguous = (name: string) => sharing.get(shortOf(name))?.some((each) => each !== name)
  const short = (name: string) => (isHero(name) && !isAmbiguous(name) ? shortOf(name) : name)

  const made = new Map<string, NameForms>()
  function forms(kind: NameKind, name: string): NameForms {
    const key = `${kind}/${name}`
    const known = made.get(key) ?? formsOf(kind, name, correctionsOf(view, kind, name))
    made.set(key, known)
    return known
  }

  return {
    short,
    inCase(name, wanted) {
      if (language !== 'ru') return ''
      if (isHero(name)) return isAmbiguous(name) ? '' : forms('hero', name)[wanted]
      const { foe, number } = tokenOf(name)
      // With no number it may be a person's name, and of either gender.
      const isFoe = number !== '' || view.rows.list(foes).some((each) => each.name === foe)
      const form = isFoe && forms('foe', foe)[wanted]
      return form ? form + number : ''
    },
    placeInGenitive: (name) => (language === 'ru' ? forms('place', name).genitive : ''),
    counted: (names) =>
      [...Map.groupBy(names, (name) => tokenOf(name).foe)].map(([foe, { length, 0: first }]) => {
        if (length === 1) return short(first ?? foe)
        const form = formAfter(length, forms('foe', foe))
        return form ? `${length} ${form.toLowerCase()}` : `${foe} ×${length}`
      }),
    agreed: (title) =>
      agreed(title, () => view.rows.list(foes).map(({ name }) => forms('foe', name))),
    shortenedIn: (text) =>
      heroNames.reduce((each, name) => each.replaceAll(name, () => short(name)), text),
    areEveryone: (names) =>
      party.length > 2 &&
      names.length === party.length &&
      party.every(({ name }) => names.includes(name)),
  }
}
