<script setup lang="ts">
import CalendarEditor from '../clock/CalendarEditor.vue'
import RuleRow from './RuleRow.vue'
import { t } from './texts'
import { HOUSE_RULES_OF, type HouseRuleName } from '@rules/systems'
import { useCampaign } from '../campaign/store'

type Table = (typeof HOUSE_RULES_OF)['gekokujo']

const rules = Object.entries(HOUSE_RULES_OF[useCampaign().system]) as [
  HouseRuleName,
  Table[keyof Table],
][]
const sections = Map.groupBy(rules, ([, { section }]) => section)

defineProps<{ id?: string }>()
</script>

<template>
  <div class="page">
    <header class="stack tight">
      <h1>{{ t('title') }}</h1>
      <p class="quiet">{{ t('intro') }}</p>
    </header>
    <CalendarEditor />
    <section v-for="[section, named] in sections" :key="section" class="card">
      <h2>{{ t(`section.${section}`) }}</h2>
      <div class="ruled">
        <RuleRow v-for="[name, rule] in named" :key="name" :rule :name :is-sought="name === id" />
      </div>
    </section>
  </div>
</template>
