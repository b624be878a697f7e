<script setup lang="ts">
import { block } from '@formats/document/tree'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DocumentView from '@renderer/ui/DocumentView.vue'
import CopyArticle from '../handbook/CopyArticle.vue'
import { setKnown } from './editing'
import type { Shelved } from './records'
import { t } from './texts'

const { it } = defineProps<{ it: Shelved }>()
const { data: standing } = useQuery('atlas.standing', () => ({
  id: it.record.id,
  language: language.value,
}))
</script>

<template>
  <section v-if="standing" class="stack tight" :aria-label="t('playersKnow')">
    <h3>{{ t('playersKnow') }}</h3>
    <CheckField
      v-if="it.shelf !== 'places' && it.shelf !== 'rumours'"
      :label="t('known')"
      :model-value="it.record.known"
      @update:model-value="setKnown(it, $event)"
    />
    <div v-if="standing.article" class="card stack tight">
      <b>{{ standing.article.title }}</b>
      <p class="quiet fine">{{ standing.article.facts.join(' · ') }}</p>
      <details v-if="standing.article.body.length > 0">
        <summary class="quiet fine">{{ t('asTheyRead') }}</summary>
        <DocumentView :document="block('doc', standing.article.body)" />
      </details>
      <CopyArticle :id="it.record.id" class="start" :label="t('copy')" />
    </div>
    <p v-else class="quiet fine">{{ t('knowNothing') }}</p>
  </section>
</template>
