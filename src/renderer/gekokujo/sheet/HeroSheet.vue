<script setup lang="ts">
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import EffectList from '@renderer/play/effect/EffectList.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { ATTRIBUTES, DERIVED } from '@rules/gekokujo/stats'
import ActionList from '../combat/ActionList.vue'
import SkillTree from '../skill/SkillTree.vue'
import TraitRow from '../skill/TraitRow.vue'
import HeroGauges from './HeroGauges.vue'
import ReserveRow from './ReserveRow.vue'
import StatRow from './StatRow.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const standing = computed(() =>
  hero.build.effects.filter((trait) => !hero.laid?.some(({ id }) => id === trait.id)),
)
const circles = computed(() =>
  hero.status === 'active'
    ? [
        { label: hero.name, value: [hero.id] },
        { label: t('wholeGroup'), value: [hero.groupId] },
      ]
    : [],
)
</script>

<template>
  <div class="columns">
    <div class="stack">
      <HeroGauges class="card" :hero />
      <section class="card stack tight" :aria-label="t('attributes')">
        <h3>{{ t('attributes') }}</h3>
        <div class="stats"><StatRow v-for="stat in ATTRIBUTES" :key="stat" :hero :stat /></div>
      </section>
      <section class="card stack tight" :aria-label="t('derived')">
        <h3>{{ t('derived') }}</h3>
        <div class="stats derived"><StatRow v-for="stat in DERIVED" :key="stat" :hero :stat /></div>
      </section>
      <section class="card stack tight" :aria-label="t('effects')">
        <h3>{{ t('effects') }}</h3>
        <TraitRow v-for="trait in standing" :key="trait.id" :trait />
        <EffectList :id="hero.id" :circles />
      </section>
    </div>
    <div class="stack">
      <SkillTree :hero />
      <ActionList :hero />
      <section class="card stack tight" :aria-label="t('reserves')">
        <h3>{{ t('reserves') }}</h3>
        <ReserveRow v-for="reserve in hero.reserves" :key="reserve.pool" :hero :reserve />
        <QuickAdd
          :label="t('newCounter')"
          :add="(name) => act('counter.add', { heroId: hero.id, name })"
        />
      </section>
    </div>
  </div>
</template>

<style scoped>
.stats {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0 18px;
}

.derived:lang(ru) {
  grid-template-columns: repeat(auto-fit, minmax(300px, 1fr));
}
</style>
