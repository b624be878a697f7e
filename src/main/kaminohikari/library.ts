import { z } from 'zod'
import { characterSheet } from '@api/kaminohikari/packed-sheet'
import type { Library } from '@formats/library'
import { ELEMENTS } from '@rules/kaminohikari/elements'

const FIGHTING = { en: 'Fighting', ru: 'Бой' }

const parts = z.array(z.looseObject({})).default([])
const figures = z.strictObject({
  elements: z.array(z.int()).length(ELEMENTS.length),
  legs: z.int().optional(),
  /** The level at which it uses its weapons. */
  skill: z.int(),
  weapons: parts,
  parts,
})

export const library: Library = {
  files: import.meta.glob<string>('../../../resources/library/kaminohikari/*.yaml', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),

  figuresOf(written, { name, language }) {
    const { elements, skill, weapons, parts: others, ...body } = figures.parse(written)
    const skillId = FIGHTING[language]
    const sheet = characterSheet.parse({
      game: 'kaminohikari',
      name,
      ...body,
      elements: Object.fromEntries(ELEMENTS.map((element, index) => [element, elements[index]])),
      parts: [
        { kind: 'skill', name: skillId, level: skill },
        ...weapons.map((weapon) => ({ kind: 'weapon', skillId, ...weapon })),
        ...others,
      ],
    })
    return { sheet }
  },
}
