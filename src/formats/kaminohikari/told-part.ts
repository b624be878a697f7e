import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import { LINE_KINDS } from '@wording/story/sheet-lines'
import type { Told } from '../sheet/meanings'

/** What the preview says that a line became. */
export function tell(part: CharacterSheet['parts'][number]): Told {
  switch (part.kind) {
    case 'skill':
      return [part.name, String(part.level), ...(part.broad ? [SHEET_WORDS.broad] : [])]
    case 'style':
      return [
        part.name,
        String(part.level),
        KAMINOHIKARI_WORDS[`nature.${part.nature}`],
        ...(part.magic ? [SHEET_WORDS.magic] : []),
      ]
    case 'weapon':
      return [
        part.name,
        LINE_KINDS.weapon,
        KAMINOHIKARI_WORDS[`source.${part.element}`],
        `d${part.die}`,
        KAMINOHIKARI_WORDS[`weight.${part.weight}`],
      ]
    case 'armour':
      return [part.name, LINE_KINDS.armour, `+${part.dice}`]
    case 'counter':
    case 'ofuda':
      return [`${part.name} × ${part.count}`]
    default:
      return [part.name]
  }
}
