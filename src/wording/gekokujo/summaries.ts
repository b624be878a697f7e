import type { Phrasebook } from '@wording/base/phrase'

/** For a post, and for the preview of a retcon. */
export const SUMMARY_PHRASES = {
  terms: [
    'BR {rating}: a roll is against {rating}, a failure costs {rating} HP, a unit costs {price} HP.',
    'БР {rating}: бросок против {rating}, провал стоит {rating} ОЗ, единица стоит {price} ОЗ.',
  ],
  paid: ['Paid {paid} of {rating} BR.', 'Оплачено {paid} из {rating} БР.'],
  waitingFor: ['Waiting for {names}.', 'Ждём ответа: {names}.'],
  rollThis: ['roll {dice}', 'бросок {dice}'],
  mass: ['Load', 'Груз'],
  freeXp: ['Free experience', 'Свободный опыт'],
} as const satisfies Phrasebook
