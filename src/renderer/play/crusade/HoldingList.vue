<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { HoldingView } from '@api/play/holding'
import { linkTo } from '@renderer/base/shell/links'
import LongList from '@renderer/ui/LongList.vue'
import { sum } from '@rules/arithmetic'
import { useHoldings } from '../holding/holdings'
import SiegeChip from '../holding/SiegeChip.vue'
import StoresChip from '../holding/StoresChip.vue'
import { t } from './texts'

const holdings = useHoldings()

function summaryOf({ owner, walls, garrison, rations }: HoldingView): string {
  const heads = sum(garrison.map(({ headcount }) => headcount))
  const parts = [
    owner !== 'ours' && t(`owner.${owner}`),
    walls > 0 && t('walls', { n: walls }),
    rations > 0 && t('rations', { n: rations }),
    heads > 0 && t('garrison', { n: heads }),
  ]
  return parts.filter(Boolean).join(' · ')
}
</script>

<template>
  <section class="stack tight" :aria-label="t('holdings')">
    <h3>{{ t('holdings') }}</h3>
    <p v-if="holdings.length === 0" class="quiet">{{ t('noHoldings') }}</p>
    <LongList v-slot="{ some }" :items="holdings" :row-height="52">
      <div v-for="holding in some" :key="holding.id" class="card row wrap">
        <RouterLink class="link" :to="linkTo('squads', holding.id)">{{ holding.name }}</RouterLink>
        <span class="quiet fine grow">{{ summaryOf(holding) }}</span>
        <SiegeChip v-if="holding.siege" :siege="holding.siege" />
        <StoresChip :holding />
      </div>
    </LongList>
  </section>
</template>
