import path from 'node:path'

export const alias = Object.fromEntries(
  ['rules', 'api', 'formats', 'wording', 'main', 'renderer'].map((layer) => [
    `@${layer}`,
    path.resolve('src', layer),
  ]),
)
