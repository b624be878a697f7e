import type { Language } from '@api/base/fields'
import { bookHtml, bookMarkdown, type Book } from '@formats/book/book'
import type { QueryContext } from '@main/engine/context'
import { campaignOf, formattersOf, type Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { BOOK_PHRASES } from '@wording/story/book'
import { contentsOf } from './contents'
import { pageOf } from './pages'

export interface BookOrder {
  /** For a PDF, it gives the body of the page to print. */
  as: 'pdf' | 'markdown'
  forPlayers: boolean
  language: Language
}

/** A post with nothing to show leaves no trace, since even its date would tell of a private one. */
function bookOf(context: QueryContext, formatters: Formatters, forPlayers: boolean): Book {
  const { translator, dates } = formatters
  const chapters = contentsOf(context, forPlayers).map(({ name, days }) => ({
    name,
    days: days.flatMap((day) => {
      const posts = day.posts
        .map(({ id, at }) => ({
          clock: dates.clock(at),
          ...pageOf(context, formatters, id, forPlayers),
        }))
        .filter(({ document }) => document.content?.length)
      return posts.length > 0 ? { date: dates.date(day.at), posts } : []
    }),
  }))
  return {
    title: campaignOf(context).name,
    edition: translator.say(BOOK_PHRASES[forPlayers ? 'forPlayers' : 'forGm']),
    chapters: chapters.filter(({ days }) => days.length > 0),
  }
}

export function bookText(store: Store, { as, forPlayers, language }: BookOrder): string {
  return store.transactions.reading(() => {
    const formatters = formattersOf(store, language)
    const write = as === 'pdf' ? bookHtml : bookMarkdown
    return write(formatters.translator, bookOf(store, formatters, forPlayers))
  })
}
