<script setup lang="ts">
import type { HeroView } from '@api/gekokujo/sheet'
import type { XpCause } from '@api/gekokujo/xp'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { Attribute } from '@rules/gekokujo/stats'
import AdjustForm from './AdjustForm.vue'
import PurchaseForm from './PurchaseForm.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const { dates } = useCampaign()
const { data: ledger } = useQuery('xp.ledger', () => ({ heroId: hero.id }))

function causeOf(cause: XpCause): string {
  if (cause.kind !== 'purchase')
    return ('reason' in cause && cause.reason) || t(`cause.${cause.kind}`)
  const name =
    cause.purchase === 'attribute' ? word(`source.${cause.name as Attribute}`) : cause.name
  return `${name} ${cause.level.before} → ${cause.level.after}`
}
</script>

<template>
  <div class="columns">
    <PurchaseForm :hero />
    <section class="card stack" :aria-label="t('ledger')">
      <div class="row">
        <h3 class="grow">{{ t('ledger') }}</h3>
        <PopoverButton v-slot="{ close }" class="small plain" :label="t('adjust')">
          <AdjustForm :hero-id="hero.id" @done="close" />
        </PopoverButton>
      </div>
      <table>
        <thead>
          <tr>
            <th>{{ t('what') }}</th>
            <th v-for="column in ['earned', 'spent', 'free'] as const" :key="column" class="end">
              {{ t(column) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th>{{ word('level', { n: hero.sheet.level.value }) }}</th>
            <th
              v-for="(total, index) in [hero.earnedXp, hero.spentXp, hero.earnedXp - hero.spentXp]"
              :key="index"
              class="end"
            >
              {{ translator.number(total) }}
            </th>
          </tr>
          <tr v-for="{ id, at, cause, earned, spent, free } in ledger?.toReversed()" :key="id">
            <td>
              {{ causeOf(cause) }} <span class="quiet fine nowrap">{{ dates.day(at) }}</span>
            </td>
            <td class="end">{{ earned ? translator.signed(earned) : '' }}</td>
            <td class="end">{{ spent ? translator.signed(spent) : '' }}</td>
            <td class="end quiet">{{ translator.number(free) }}</td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>
