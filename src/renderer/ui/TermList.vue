<script setup lang="ts">
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import type { Explained } from '@rules/explained'
import { termName } from '@wording/base/names'

const SHOWN = 24

defineProps<{ figure: Explained }>()
</script>

<template>
  <div class="terms">
    <template v-for="(term, index) in figure.terms.slice(0, SHOWN)" :key="index">
      <span>
        {{ termName(translator, term) }} <span class="quiet">{{ term.working }}</span>
      </span>
      <span class="end">{{
        index === 0 ? translator.number(term.value) : translator.signed(term.value)
      }}</span>
    </template>
    <template v-if="figure.terms.length > SHOWN"><span>…</span><span /></template>
    <b class="total">{{ common('total') }}</b>
    <b class="total end">{{ translator.number(figure.value) }}</b>
  </div>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: 1fr auto;
  row-gap: 2px;

  .end {
    padding-left: 20px;
  }
}

.total {
  padding-top: 3px;
  border-top: 1px solid var(--edge);
}
</style>
