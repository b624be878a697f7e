import type { Phrasebook } from '@wording/base/phrase'

export const INTENT_PHRASES = {
  trial: ['Roll: {name}, {n}d10', 'Бросок: {name}, {n}к10'],
  need: ['Need', 'Нужно успехов'],
  noBasis: [
    'The roll names no characteristic, so {name} is taken.',
    'Характеристика в броске не названа. Взята: {name}.',
  ],
  raises: ['Raises: {n}.', 'Подъёмы: {n}.'],
  attack: ['{weapon} → {target}', '{weapon} → {target}'],
  fist: ['Bare hands', 'Голые руки'],
  resume: ['The action that was carried over', 'Перенесённое действие'],
  successes: [
    '{n, plural, one {# success} other {# successes}}; the defence is yet to be rolled.',
    '{n, plural, one {# успех} few {# успеха} other {# успехов}}; защита ещё не брошена.',
  ],
  noManoeuvres: [
    'The post declares raises, and this is a plain blow. Manoeuvres are chosen on the board.',
    'В посте заявлены подъёмы, а это простой удар. Манёвры выбираются на поле боя.',
  ],
  speed: ['Speed: {n}.', 'Скорость: {n}.'],
  takes: ['It takes {time}.', 'Займёт {time}.'],
  spends: ['{name}: {amount} of {count}.', '{name}: {amount} из {count}.'],
} as const satisfies Phrasebook
