<script setup lang="ts">
import { computed } from 'vue'
import { translator } from '@renderer/i18n'
import { helpPage } from '@renderer/ui/help'
import ModalBox from '@renderer/ui/ModalBox.vue'
import type { Article, Topic } from '@wording/base/reference'
import { rulebook } from '../house-rules/rulebook'
import KeySheet from './KeySheet.vue'
import RuleArticle from './RuleArticle.vue'
import { t } from './texts'

const articles = Object.entries(rulebook.reference) as [Topic, Article][]
const shown = computed(() =>
  helpPage.value === 'keys'
    ? undefined
    : (articles.find(([topic]) => topic === helpPage.value) ?? articles[0]),
)
</script>

<template>
  <ModalBox wide closable :title="t('help')" @close="helpPage = undefined">
    <div class="pages">
      <div role="group" :aria-label="t('topics')">
        <button
          v-for="[topic, { title }] in articles"
          :key="topic"
          class="choice"
          :aria-current="topic === shown?.[0]"
          @click="helpPage = topic"
        >
          {{ translator.say(title) }}
        </button>
        <button class="choice" :aria-current="!shown" @click="helpPage = 'keys'">
          {{ t('keys') }}
        </button>
      </div>
      <RuleArticle v-if="shown" :topic="shown[0]" :article="shown[1]" />
      <KeySheet v-else />
    </div>
  </ModalBox>
</template>

<style scoped>
.pages {
  display: grid;
  grid-template-columns: 200px minmax(0, 1fr);
  align-items: start;
  gap: 24px;
}
</style>
