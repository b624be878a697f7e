const CODE_FILE =
  /\.(py|[cm]?js|ts|css|s[ac]ss|sh|bat|ps1|rb|pl|lua|php|java|c|h|cpp|cs|go|rs|toml|ini|cfg|lock|svg|tex|sql|canvas|base)$/i
const PROJECT_FILE =
  /(^|\/)((un)?licen[cs]e|copying|notice|authors|makefile|dockerfile|gemfile|cname|requirements|robots)([-_]\w{1,12})?(\.txt)?$/i
const CODE_LINE =
  /^(#!\/|import [\w{*]|from [\w.]+ import |def \w+\(|function\b|(const|let|var) \w+ =|#include|\}[;)]?$)|\{$|\);$/

/** Code, a licence or the XML of some other program: text, but not a GM's. */
export function isForeign(path: string, text: string): boolean {
  if (CODE_FILE.test(path) || PROJECT_FILE.test(path)) return true
  const start = text.trimStart().slice(0, 5000)
  const [, root] = /^<([a-z][\w:-]{0,40})[\s>]/i.exec(start) ?? []
  const isHtml =
    /^(html|body|head|table|meta|div|p|h\d|[ou]l|b|i|span|section|article|details|center|pre)$/i.test(
      root ?? '',
    )
  if (root && !isHtml && text.trimEnd().endsWith(`</${root}>`)) return true
  const lines = start
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  return lines.filter((line) => CODE_LINE.test(line)).length > Math.max(1, lines.length / 4)
}
