import fs from 'node:fs'
import path from 'node:path'
import { stringify } from 'yaml'
import type { DocNode } from '@api/base/document'
import { refuse } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import { block, heading, nodesIn, paragraph } from '@formats/document/tree'
import { makeMarkdown } from '@formats/document/writers'
import { OUR_BLOCK_ID } from '@formats/table/results'
import { formattersOf } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { explainingFailure } from '@main/store/file'
import { safeFileName } from '@main/store/file-names'
import { vaultPages, type VaultPage } from '@main/story/transfer/vault-pages'
import { findIn } from '@rules/tables/links'
import { partsOf } from '@rules/tables/markup'
import type { Link } from '@rules/tables/table'
import { fold } from '@wording/base/fold'
import { TRANSFER_WORDS } from '@wording/story/file-words'

/** These would end an Obsidian link. */
const linkable = (text: string) => safeFileName(text.replace(/[#^[\]`%]/g, ' '))

/** Obsidian finds a page by its name alone, so no two share one. Nor does a folder have it. */
function namesOf(pages: VaultPage[]): string[] {
  const taken = new Map(
    pages
      .flatMap(({ folders }) => folders.map((folder) => fold(linkable(folder))))
      .flatMap((folder) => (folder.endsWith('.md') ? [[folder.slice(0, -3), 1] as const] : [])),
  )
  return pages.map(({ title }) => {
    const plain = linkable(title)
    let [name, copy] = [plain, taken.get(fold(plain)) ?? 1]
    while (taken.has(fold(name))) name = `${plain} ${++copy}`
    taken.set(fold(name), 1).set(fold(plain), copy)
    return name
  })
}

function markdownOf(
  { id, title, matter, table, textMap, blocks }: VaultPage,
  nameOf: (id?: string) => string | undefined,
): string {
  const words = (node: DocNode) =>
    makeMarkdown(node, {
      reference: (_, { attrs }) => `[[${nameOf(attrs?.id) ?? linkable(attrs?.label ?? '')}]]`,
      picture: (_, { attrs }) => (nameOf(attrs?.hash) ? `![[${nameOf(attrs?.hash) ?? ''}]]` : ''),
    })
  const escaped = (text: string) => words(paragraph(text)).replaceAll('  \n', '<br>')
  const rolled = (id: string, anchor: string) =>
    `\`dice: [[${nameOf(id) ?? ''}${anchor}${OUR_BLOCK_ID}]]\``
  /** Dice Roller has a spelling only for a plain reference. Any other stays as it was typed. */
  const cellOf = (text: string, links: Link[]) =>
    partsOf(text, findIn(links))
      .map((part) =>
        part.kind === 'reference' && part.source === `[${part.name}]`
          ? rolled(part.tableId, '#^')
          : escaped(part.source),
      )
      .join('')
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`
  const columns = table?.columns ?? []
  const rows = table?.rows.map(({ range, text, cells, links, nestedId }) =>
    line([
      range,
      cellOf(text, links) + (nestedId ? ` ${rolled(nestedId, '^')}` : ''),
      ...columns.map((_, index) => cellOf(cells[index] ?? '', links)),
    ]),
  )
  return `${[
    matter && `---\n${stringify(matter)}---`,
    // A table is called by its page's name, unless a heading gives one that no file may have.
    table && nameOf(id) !== title && words(heading(title, 1)),
    table &&
      [
        `| dice: ${table.die} | |${columns.map((name) => ` ${escaped(name)} |`).join('')}`,
        line(['---', '---', ...columns.map(() => '---')]),
        ...(rows ?? []),
        '',
        `^${OUR_BLOCK_ID}`,
      ].join('\n'),
    words(block('doc', blocks)),
    textMap && `\`\`\`text-mapper\n${textMap}\n\`\`\``,
  ]
    .filter(Boolean)
    .join('\n\n')}\n`
}

/** Writes the campaign, secrets included, as a folder that Obsidian opens. Returns how many pages. */
export function writeVault(store: Store, folder: string, language: Language): number {
  const formatters = formattersOf(store, language)
  const pages = store.db.transaction(() => vaultPages(store, formatters))()
  const names = namesOf(pages)
  const byId = new Map(pages.map(({ id }, index) => [id, names[index]] as const).reverse())

  explainingFailure(folder, () => {
    fs.mkdirSync(folder, { recursive: true })
    if (fs.readdirSync(folder).length > 0) refuse('import.folderInUse', { file: folder })
    function write(parts: string[], contents: string | Buffer): void {
      const file = path.join(folder, ...parts)
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(file, contents)
    }
    for (const { attrs } of pages.flatMap(({ blocks }) => [...nodesIn(block('doc', blocks))])) {
      const picture =
        attrs?.hash && !byId.has(attrs.hash) ? store.pictures.find(attrs.hash) : undefined
      if (!picture) continue
      const name = `${picture.hash.slice(0, 16)}.${picture.type.replace('image/', '')}`
      byId.set(picture.hash, name)
      write([formatters.translator.say(TRANSFER_WORDS.pictures), name], picture.bytes)
    }
    for (const [index, page] of pages.entries())
      write(
        [...page.folders.map(linkable), `${names[index] ?? ''}.md`],
        markdownOf(page, (id = '') => byId.get(id)),
      )
  })
  return pages.length
}
