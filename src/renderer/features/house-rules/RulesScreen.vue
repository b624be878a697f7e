<script setup lang="ts">
import { HOUSE_RULES } from '@rules/gekokujo/house-rules'
import CalendarEditor from '../clock/CalendarEditor.vue'
import RuleRow from './RuleRow.vue'
import { t } from './texts'
import { type HouseRuleName } from '@rules/systems'

const SECTIONS = Map.groupBy(
  Object.keys(HOUSE_RULES) as HouseRuleName[],
  (name) => HOUSE_RULES[name].section,
)

defineProps<{ id?: string }>()
</script>

<template>
  <div class="page">
    <header class="stack tight">
      <h1>{{ t('title') }}</h1>
      <p class="quiet">{{ t('intro') }}</p>
    </header>
    <CalendarEditor />
    <section v-for="[section, names] in SECTIONS" :key="section" class="card">
      <h2>{{ t(`section.${section}`) }}</h2>
      <div class="ruled">
        <RuleRow v-for="name in names" :key="name" :name :is-sought="name === id" />
      </div>
    </section>
  </div>
</template>
