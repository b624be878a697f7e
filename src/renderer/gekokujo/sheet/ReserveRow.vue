<script setup lang="ts">
import { Minus, Pencil, Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import OverrideForm from '@renderer/play/roster/OverrideForm.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TermList from '@renderer/ui/TermList.vue'
import type { Reserve } from '@rules/gekokujo/resources'
import { reserveName } from '@wording/gekokujo/describe'
import CounterEditor from './CounterEditor.vue'
import MythicFields from './MythicFields.vue'
import { t } from './texts'

const { hero, reserve } = defineProps<{ hero: HeroView; reserve: Reserve }>()
const name = computed(() => reserveName(translator, reserve))
const counter = computed(() =>
  hero.build.counters.find(({ id }) => reserve.pool === `counter/${id}`),
)
const spend = (amount: number) => act('hero.spend', { id: hero.id, pool: reserve.pool, amount })
</script>

<template>
  <div class="row tight" role="group" :aria-label="name">
    <span class="grow clip">{{ name }}</span>
    <PopoverButton
      v-if="reserve.kind !== 'uses'"
      v-slot="{ close }"
      square
      :icon="Pencil"
      :label="common('editNamed', { name })"
    >
      <CounterEditor v-if="counter" :counter />
      <MythicFields v-else-if="reserve.level === null" :hero />
      <template v-else>
        <TermList :figure="reserve.max" />
        <OverrideForm
          :max="99_999"
          :set="
            (value, reason) =>
              act('hero.override', { id: hero.id, target: reserve.level ?? 1, value, reason })
          "
          :present="reserve.max.value"
          :override="hero.build.castOverrides[reserve.level]"
          @done="close"
        />
        <RuleLink rule="castDivisor" />
      </template>
    </PopoverButton>
    <IconButton
      small
      data-repeats
      :icon="Minus"
      :label="t('spend', { name })"
      :disabled="reserve.left === 0"
      @click="spend(1)"
    />
    <b class="nowrap" :class="{ quiet: reserve.left === 0 }"
      >{{ reserve.left }}/<ExplainedNumber topic="magic" :figure="reserve.max"
    /></b>
    <IconButton
      small
      data-repeats
      :icon="Plus"
      :label="t('regain', { name })"
      :disabled="!hero.state.used[reserve.pool]"
      @click="spend(-1)"
    />
  </div>
</template>
