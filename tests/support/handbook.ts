/** Attributes that hold only a drawing's coordinates or a font's bytes, where any digits may stand. */
const DRAWING =
  /\s(d|x|y|cx|cy|r|rx|width|height|viewBox|transform|style|textLength|stroke-width)="[^"]*"|<style>[^]*?<\/style>/g

/** The source of a handbook's page, for a search of its words and figures. */
export const wordsOfPage = (html) => html.replace(DRAWING, '')

export const articlesIn = (run, key, language = 'en') =>
  run('player.handbook', { language }).sections.find((each) => each.key === key)?.articles ?? []

export const postOf = (run, key, language = 'en') =>
  run('player.sections', { language }).find(({ id }) => id.startsWith(`${language}/${key}/`))
