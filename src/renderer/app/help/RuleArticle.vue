<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import { helpPage } from '@renderer/ui/help'
import { HOUSE_RULES_OF, type HouseRuleName } from '@rules/systems'
import type { Params } from '@wording/base/phrase'
import type { Article, Topic } from '@wording/base/reference'
import { RULE_PHRASES } from '../house-rules/phrases'
import { settingName } from '../house-rules/settings'
import { t } from './texts'
import { TOPIC_OF_RULE } from './topics'

const { topic } = defineProps<{ topic: Topic; article: Article }>()
const campaign = useCampaign()
const names = Object.keys(HOUSE_RULES_OF[campaign.system]) as HouseRuleName[]
const settings = computed(() => names.filter((name) => TOPIC_OF_RULE[name] === topic))
const figures = computed<Params>(() =>
  Object.fromEntries(names.map((name) => [name, settingName(campaign.rules[name])])),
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
      <p v-for="name in settings" :key="name" class="row top">
        <RouterLink class="link grow" :to="linkTo('rules', name)" @click="helpPage = undefined">
          {{ translator.say(RULE_PHRASES[name][0]) }}
        </RouterLink>
        <b>{{ figures[name] }}</b>
      </p>
    </section>
  </article>
</template>
