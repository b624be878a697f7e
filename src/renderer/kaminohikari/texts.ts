import { texts } from '@renderer/i18n'

export const t = texts({
  demo: [
    'Four travellers, a road of dying lanterns, and a fight just begun.',
    'Четверо путников, дорога гаснущих фонарей и начатый бой.',
  ],
})
