<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { linkTo } from '@renderer/base/shell/links'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { optionsByName, optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { useHeroes } from '../sheet/store'
import CraftBench from './CraftBench.vue'
import EnchantBench from './EnchantBench.vue'
import LessonBench from './LessonBench.vue'
import PartTables from './PartTables.vue'
import TaskList from './TaskList.vue'
import { t } from './texts'

const TABS = ['craft', 'enchant', 'learn', 'parts'] as const
const BENCHES = { craft: CraftBench, enchant: EnchantBench, learn: LessonBench }

const props = defineProps<{ id?: string }>()
const [heroes, router] = [useHeroes(), useRouter()]
const tab = computed(() => TABS.find((each) => each === props.id) ?? 'craft')
const workerId = useRemembered('worker', '')
const hero = computed(
  () => heroes.active.find(({ id }) => id === workerId.value) ?? heroes.active[0],
)
</script>

<template>
  <div class="page">
    <header class="row">
      <h1>{{ t('title') }}</h1>
      <SegmentedChoice
        class="grow"
        :label="t('title')"
        :options="optionsOf(TABS, (each) => t(`tab.${each}`))"
        :model-value="tab"
        @update:model-value="router.push(linkTo('workshop', $event))"
      />
      <SelectField
        v-if="hero && tab !== 'parts'"
        class="inline"
        :label="t('worker')"
        :options="optionsByName(heroes.active)"
        :model-value="hero.id"
        @update:model-value="workerId = $event"
      />
    </header>
    <TaskList />
    <WarningLine v-if="hero?.task && tab !== 'parts'">{{
      t('busy', { name: hero.name })
    }}</WarningLine>
    <PartTables v-if="tab === 'parts'" />
    <component :is="BENCHES[tab]" v-else-if="hero" :key="hero.id" :hero />
    <EmptyState v-else glyph="anvil" :title="t('emptyTitle')" :text="t('emptyText')">
      <RouterLink class="button primary" :to="linkTo('heroes', 'new')">{{
        t('addHero')
      }}</RouterLink>
    </EmptyState>
  </div>
</template>

<style scoped>
header {
  gap: 20px;
}
</style>
