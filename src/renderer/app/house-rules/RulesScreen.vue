<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import CalendarEditor from '@renderer/play/clock/CalendarEditor.vue'
import { helpPage } from '@renderer/ui/help'
import { HOUSE_RULES_OF, type HouseRuleName } from '@rules/systems'
import { t as helpText } from '../help/texts'
import RuleRow from './RuleRow.vue'
import { t } from './texts'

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
      <div class="row">
        <h1 class="grow">{{ t('title') }}</h1>
        <button class="button" @click="helpPage = 'sheet'">{{ helpText('reference') }}</button>
      </div>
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
