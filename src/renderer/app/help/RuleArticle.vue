<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import { helpPage } from '@renderer/ui/help'
import type { Params } from '@wording/base/phrase'
import type { Article, Topic } from '@wording/base/reference'
import { rulebook } from '../house-rules/rulebook'
import { settingName } from '../house-rules/settings'
import { t } from './texts'

const { topic } = defineProps<{ topic: Topic; article: Article }>()
const campaign = useCampaign()
const settings = computed(() => rulebook.houseRules.filter((each) => each.topic === topic))
const figures = computed<Params>(() =>
  Object.fromEntries(rulebook.houseRules.map(({ key }) => [key, settingName(campaign.rules[key])])),
)
</script>

<template>
  <article class="stack">
    <h2>{{ translator.say(article.title) }}</h2>
    <p v-for="paragraph in article.paragraphs" :key="paragraph[0]">
      {{ translator.say(paragraph, figures) }}
    </p>
    <section v-if="settings.length > 0" class="stack tight">
      <h3>{{ t('settings') }}</h3>
      <p v-for="{ key, name } in settings" :key class="row top">
        <RouterLink class="link grow" :to="linkTo('rules', key)" @click="helpPage = undefined">
          {{ translator.say(name) }}
        </RouterLink>
        <b>{{ figures[key] }}</b>
      </p>
    </section>
  </article>
</template>
