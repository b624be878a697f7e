import { OWNERS } from '@api/play/holding'
import type { LegendItem, PlayerMap } from '@api/story/player'
import { parseCells, type Layer } from '@api/world/map-cells'
import { sum } from '@rules/arithmetic'
import type { Translator } from '@wording/base/translator'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'

/** It explains only what the players' map has on it. */
export function legendOf(
  translator: Translator,
  map: Omit<PlayerMap, 'legend'>,
  { hexLength, unit }: { hexLength: number | null; unit: string },
): LegendItem[] {
  const say = translator.using(HANDBOOK_PHRASES)
  const chunksOf = (of: Layer) => map.chunks.filter(({ layer }) => layer === of)
  const revealed = sum(
    chunksOf('revealed').map(({ cells }) => parseCells(cells).filter(Boolean).length),
  )
  const plain = [
    ['party', map.groups.some(({ isParty }) => isParty)],
    ['squad', map.groups.some(({ isParty }) => !isParty)],
    ['enemy', map.forces.some(({ kind }) => kind === 'enemy')],
    ['neutral', map.forces.some(({ kind }) => kind === 'neutral')],
    ...OWNERS.map(
      (owner) => [`held.${owner}`, map.places.some(({ held }) => held?.owner === owner)] as const,
    ),
    ['siege', map.places.some(({ held }) => held?.besieged)],
    ['trail', map.trail.length > 0],
    ['road', chunksOf('road').length > 0],
    ['river', chunksOf('river').length > 0],
    ['fog', revealed < map.cols * map.rows],
  ] as const
  return [
    ...map.zones.map(({ name, danger, colour }): LegendItem => ({
      sign: 'zone',
      label: `${name}: ${danger}`,
      colour,
    })),
    ...plain.flatMap(([sign, isThere]) => (isThere ? { sign, label: say(`legend.${sign}`) } : [])),
    ...map.terrains.map(({ name, colour, glyph }): LegendItem => ({
      sign: 'terrain',
      label: name,
      colour,
      glyph,
    })),
    ...(hexLength
      ? [{ sign: 'scale', label: say('legend.scale', { length: hexLength, unit }).trim() } as const]
      : []),
  ]
}
