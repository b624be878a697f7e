<script setup lang="ts">
import type { PoolOdds } from '@api/kaminohikari/rolls'
import { translator } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { t } from './texts'

defineProps<{ odds: PoolOdds; names: [mine: string, theirs?: string] }>()
</script>

<template>
  <div class="stack tight">
    <template v-for="(hand, index) in [odds.mine, odds.theirs]" :key="index">
      <p v-if="hand" class="fine">
        <b>{{ names[index] }}</b>: {{ t('pool') }}
        <b><ExplainedNumber topic="rolls" :figure="hand.dice" /></b>,
        {{ t('above', { face: hand.face })
        }}<template v-if="odds.need"
          >, {{ t('needs') }} <b><ExplainedNumber topic="rolls" :figure="odds.need" /></b></template
        ><template v-else-if="hand.penalty.value"
          >, {{ t('less') }} <ExplainedNumber topic="rolls" :figure="hand.penalty" /></template
        ><span v-if="hand.explodes" class="quiet">, {{ t('explodes') }}</span>
      </p>
    </template>
    <ol :aria-label="t('ladder')" :title="t('ladder')">
      <li v-for="(chance, raises) in odds.chances" :key="raises" :class="{ quiet: raises > 0 }">
        <b>{{ translator.percent(chance) }}</b>
        <span class="bar" :style="{ '--filled': `${chance * 100}%` }" />
        {{ raises ? `+${raises}` : t('declared') }}
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 3px;
  font-size: 11.5px;
  text-align: center;
  white-space: nowrap;
}

.bar {
  display: block;
  height: 26px;
  border-radius: 3px;
  background: linear-gradient(to top, var(--accent) var(--filled), var(--raised) var(--filled));
}
</style>
