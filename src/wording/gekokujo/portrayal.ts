import type { Phrasebook } from '@wording/base/phrase'

/** For a sheet in the players' handbook. */
export const PORTRAYAL_PHRASES = {
  attributes: ['Attributes', 'Первичные характеристики'],
  derived: ['Derived values', 'Вторичные характеристики'],
  advancement: ['Experience and load', 'Опыт и груз'],
  mythic: ['mythic level {n}', 'мифический ур. {n}'],
  busy: ['at work: {subject}', 'в работе: {subject}'],
  under: ['with {name}', 'вместе с навыком «{name}»'],
  durability: ['durability {n}', 'прочность {n}'],
  mass: ['mass {mass}', 'масса: {mass}'],
  traits: ['Features', 'Особенности'],
} as const satisfies Phrasebook
