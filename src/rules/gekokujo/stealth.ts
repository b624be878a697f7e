import { explain, type Explained } from '../explained'
import type { Rules } from './house-rules'
import type { Source } from './stats'

export interface Observer {
  perception: number
  initiative: number
}

/** Each is the best among those who can see. As written it is a product, and soon out of reach. */
export function hidingDifficulty(observers: Observer[], rules: Rules): Explained<Source> {
  const best = (stat: keyof Observer) => Math.max(0, ...observers.map((each) => each[stat]))
  const [perception, initiative] = [best('perception'), best('initiative')]
  return explain<Source>(
    rules.stealthDifficulty === 'sum'
      ? [
          { source: 'perception', value: perception },
          { source: 'initiative', value: initiative },
        ]
      : [
          {
            source: 'watchfulness',
            value: perception * initiative,
            working: `${perception} × ${initiative}`,
          },
        ],
  )
}
