<script setup lang="ts">
import { translator } from '@renderer/i18n'
import CalendarEditor from '@renderer/play/clock/CalendarEditor.vue'
import { helpPage } from '@renderer/ui/help'
import { t as helpText } from '../help/texts'
import { rulebook } from './rulebook'
import RuleRow from './RuleRow.vue'
import { t } from './texts'

const sections = Map.groupBy(rulebook.houseRules, ({ section }) => section)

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
    <section v-for="[section, rules] in sections" :key="section[0]" class="card">
      <h2>{{ translator.say(section) }}</h2>
      <div class="ruled">
        <RuleRow v-for="worded in rules" :key="worded.key" :worded :is-sought="worded.key === id" />
      </div>
    </section>
  </div>
</template>
