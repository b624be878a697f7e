<script setup lang="ts">
import { computed } from 'vue'
import type { Foe } from '@api/play/foe'
import { translator, word } from '@renderer/i18n'
import type { StatBlock } from '@rules/gekokujo/fighter'
import { t } from './texts'

const SHOWN = ['maxHp', 'evasion', 'physicalResistance', 'magicResistance'] as const

const { foe } = defineProps<{ foe: Foe & { block: StatBlock } }>()
const numbers = computed(() =>
  foe.sheetId
    ? t('hasSheet')
    : SHOWN.map((stat) => `${word(`short.${stat}`)} ${foe.block.stats[stat]}`).join(' · '),
)
</script>

<template>
  <p>{{ numbers }}</p>
  <p class="quiet">
    {{
      foe.block.moves.map(({ name, dice }) => `${name} ${translator.dice(dice)}`.trim()).join('; ')
    }}
  </p>
</template>
