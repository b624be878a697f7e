import { isGmName, keyOf, type KnownNames } from '@formats/forum/thread/headers'
import { formsOf } from '@main/base/name/guessing'
import { correctionsOf } from '@main/base/name/handlers'
import type { SaveContext, View } from '@main/engine/context'
import { heroes, nicknames } from '@main/store/schema'
import type { Translator } from '@wording/base/translator'
import { INBOX_PHRASES } from '@wording/story/inbox'
import type { MessageRow } from './posts'

export const GM = Symbol('the GM')
export type Author = string | typeof GM | null

/** Tells who signs with which name. */
export class Authors {
  readonly known: KnownNames
  private readonly byName = new Map<string, string[]>()
  private readonly byPlayer = new Map<string, string[]>()
  private readonly heroIds: Set<string>

  constructor(private readonly view: View) {
    const all = view.rows.list(heroes).filter(({ status }) => status !== 'foe')
    const active = all.filter(({ status }) => status === 'active')
    const namesOf = (name: string) => [
      name,
      formsOf('hero', name, correctionsOf(view, 'hero', name)).short,
    ]
    // A hero who has left keeps a name only while nobody at the table has it.
    for (const some of [all, active]) {
      const named = some.flatMap(({ id, name }) =>
        [...new Set(namesOf(name).map(keyOf))].map((key) => ({ id, key })),
      )
      for (const [key, own] of Map.groupBy(named, (each) => each.key))
        this.byName.set(
          key,
          own.map(({ id }) => id),
        )
      for (const [key, own] of Map.groupBy(some, ({ player }) => keyOf(player)))
        if (key)
          this.byPlayer.set(
            key,
            own.map(({ id }) => id),
          )
    }
    this.heroIds = new Set(all.map(({ id }) => id))
    const learned = view.rows.list(nicknames)
    this.known = {
      heroes: new Set(this.byName.keys()),
      nicknames: new Set([...this.byPlayer.keys(), ...learned.map(({ id }) => id)]),
    }
  }

  /** A hero's own name comes first, since one player may have two heroes. */
  of(names: string[]): Author {
    if (names.some(isGmName)) return GM
    const keys = names.map(keyOf)
    const only = (ids: string[] = []) => (ids.length === 1 ? ids[0] : undefined)
    const ways = [
      (key: string) => only(this.byName.get(key)),
      (key: string) => this.learned(key),
      (key: string) => only(this.byPlayer.get(key)),
      // The forum has «Весна Тихая» where the sheet has «Весна».
      (key: string) => only(this.byName.get(key.split(' ')[0] ?? '')),
      // Or «Гэн» for «Старый Гэн».
      (key: string) =>
        only([...this.byName].flatMap(([name, ids]) => (name.endsWith(` ${key}`) ? ids : []))),
    ]
    return ways.flatMap((way) => keys.flatMap((key) => way(key) ?? []))[0] ?? null
  }

  /** A hero's own name is never taken for another's nickname. */
  learn({ rows }: SaveContext, names: string[], author: Author, overrules: boolean): void {
    for (const id of new Set(names.map(keyOf))) {
      if (this.byName.get(id)?.length === 1 || isGmName(id)) continue
      const isLearned = rows.find(nicknames, id)
      if (isLearned && !overrules) continue
      if (isLearned) rows.remove(nicknames, id)
      if (author) rows.insert(nicknames, { id, heroId: author === GM ? null : author })
    }
  }

  private learned(key: string): Author | undefined {
    const heroId = this.view.rows.find(nicknames, key)?.heroId
    return heroId === null ? GM : heroId && this.heroIds.has(heroId) ? heroId : undefined
  }
}

/** Empty for a post that is nobody's, and unsigned. */
export const nameOfAuthor = ({ rows }: View, { heroId, names }: MessageRow): string =>
  rows.find(heroes, heroId ?? '')?.name ?? names[0] ?? ''

export const authorOf = (view: View, translator: Translator, post: MessageRow): string =>
  nameOfAuthor(view, post) || translator.say(INBOX_PHRASES.unsigned)
