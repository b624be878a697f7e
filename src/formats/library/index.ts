import type { Language } from '@api/base/fields'
import { parcel, type PackedInput, type Parcel } from '@api/story/parcel'
import { LibraryError, readHalves, within } from './halves'
import { TablePacker } from './tables'
import { writtenFoe, writtenTable, type WrittenTable } from './written'

const FOES_FILE = 'foes.yaml'

/** A game's starter library. */
export interface Library {
  /** The text of each file, by its path. */
  files: Record<string, string>
  /** Reads the figures of a foe. */
  figuresOf(
    written: unknown,
    foe: { name: string; rating: number; language: Language },
  ): Pick<PackedInput<'foes'>, 'block' | 'sheet'>
}

type Contents = Pick<Parcel, 'foes' | 'tables'>

function packFoe(library: Library, key: string, written: unknown, language: Language) {
  const { name, tags, glyph, rating, text, secret, ...figures } = writtenFoe.parse(written)
  const own = library.figuresOf(figures, { name, rating, language })
  return { key, name, tags, glyph, rating, notes: { public: text, secret }, ...own }
}

function readFiles(library: Library, language: Language): Contents {
  const things = Object.entries(library.files).flatMap(([path, yaml]) => {
    const file = path.slice(path.lastIndexOf('/') + 1)
    const read = within(file, () => readHalves(yaml, language))
    return Object.entries(read).map(([key, written]) => ({ file, key, written }))
  })

  const foes: Parcel['foes'] = []
  const tables = new Map<string, WrittenTable & { file: string }>()
  for (const { file, key, written } of things) {
    within(`${file}, ${key}`, () => {
      if (file === FOES_FILE) {
        foes.push(...parcel.shape.foes.parse([packFoe(library, key, written, language)]))
      } else if (tables.has(key)) throw new LibraryError('another table has this key')
      else tables.set(key, { ...writtenTable.parse(written), file })
    })
  }

  const packer = new TablePacker(tables, new Set(foes.map(({ key }) => key)), language)
  return {
    foes,
    tables: [...tables].flatMap(([key, table]) =>
      within(`${table.file}, ${key}`, () => parcel.shape.tables.parse([packer.pack(key, table)])),
    ),
  }
}

const alreadyRead = new WeakMap<Library, Partial<Record<Language, Contents>>>()

/** A library in one language. Its things keep the keys that they are written under. */
export function readLibrary(library: Library, language: Language): Contents {
  const read = alreadyRead.get(library) ?? {}
  alreadyRead.set(library, read)
  return structuredClone((read[language] ??= readFiles(library, language)))
}
