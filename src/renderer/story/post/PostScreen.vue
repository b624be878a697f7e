<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { SECTIONS, type Section } from '@api/story/post'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DocumentView from '@renderer/ui/DocumentView.vue'
import { storeTypedText } from '@renderer/ui/editing'
import IconButton from '@renderer/ui/IconButton.vue'
import LinkField from '@renderer/ui/LinkField.vue'
import { toggled } from '@renderer/ui/options'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { useMapView } from '@renderer/world/map/store'
import { POST_PHRASES } from '@wording/story/post-phrases'
import PictureExport from '../player/PictureExport.vue'
import RequestList from '../session/RequestList.vue'
import LeftOut from './LeftOut.vue'
import OwnWords from './OwnWords.vue'
import PrivateLines from './PrivateLines.vue'
import PublishedPosts from './PublishedPosts.vue'
import { usePostStyle } from './style'
import StyleFields from './StyleFields.vue'
import { t } from './texts'

defineProps<{ id?: string }>()
const [style, mapView] = [usePostStyle(), useMapView()]
const plan = useRemembered<{ order: Section[]; off: Section[] }>('post-plan', {
  order: [...SECTIONS],
  off: [],
})
const [link, showsSource] = [ref(''), ref(false)]

const input = computed(() => ({
  ...style.value,
  sections: plan.value.order.filter((each) => !plan.value.off.includes(each)),
}))
const { data: draft } = useQuery('post.draft', input)
const { data: copies } = useQuery('post.copies', {})
const isStale = computed(() => {
  const copied = copies.value?.post ?? null
  return copied !== null && draft.value !== undefined && copied !== draft.value.text
})
const nameOf = (section: Section) => translator.say(POST_PHRASES[`section.${section}`])

function raise(section: Section, index: number): void {
  plan.value.order = plan.value.order.toSpliced(index, 1).toSpliced(index - 1, 0, section)
}

async function copy(): Promise<void> {
  storeTypedText()
  const done = await act('post.copy', input.value)
  if (done) await copyText(done.value.text)
}

async function publish(): Promise<void> {
  storeTypedText()
  const done = await act('post.mark', { ...input.value, link: link.value })
  if (!done) return
  link.value = ''
  useNotices().tell(t('published'), {
    label: common('undo'),
    run: () => act('post.retract', done.value),
  })
}
</script>

<template>
  <div class="split">
    <section class="sidebar wide" :aria-label="t('sections')">
      <template v-for="(section, index) in plan.order" :key="section">
        <OwnWords
          :place="section"
          :label="t('wordsBefore', { section: nameOf(section) })"
          :placeholder="t('yourWords')"
        />
        <div class="row">
          <CheckField
            class="grow"
            :label="nameOf(section)"
            :model-value="!plan.off.includes(section)"
            @update:model-value="plan.off = toggled(plan.off, section)"
          />
          <IconButton
            v-if="index > 0"
            small
            :icon="ArrowUp"
            :label="t('up', { section: nameOf(section) })"
            @click="raise(section, index)"
          />
        </div>
        <RequestList v-if="section === 'needs'" adding />
      </template>
      <OwnWords place="end" :label="t('closingWords')" :placeholder="t('closingWords')" />
    </section>

    <div class="page">
      <PublishedPosts>
        <header class="row wrap">
          <h1 class="grow nowrap title">{{ t('title') }}</h1>
          <StyleFields />
          <button class="button primary" @click="copy">{{ t('copyPost') }}</button>
        </header>
        <div class="row top wrap">
          <LinkField v-model="link" class="grow" bare :label="t('link')" />
          <button class="button" @click="publish">{{ t('publish') }}</button>
          <PictureExport v-if="mapView.map" :id="mapView.map.id" of="map" />
        </div>
        <WarningLine v-if="isStale">
          {{ t('stale') }}
          <button class="link" @click="act('post.forgetCopy', { of: 'post' })">
            {{ t('forgetCopy') }}
          </button>
        </WarningLine>
        <LeftOut :sections="input.sections" />
        <WarningLine v-if="draft?.remaining">
          {{ t('remaining', { n: draft.remaining }) }}
          <button class="link" @click="act('post.catchUp', {})">{{ t('catchUp') }}</button>
        </WarningLine>
        <article v-if="draft" class="card stack" :aria-label="t('preview')">
          <div class="row">
            <h3 class="grow">{{ t('preview') }}</h3>
            <CheckField v-model="showsSource" class="fine" :label="t('source')" />
          </div>
          <p v-if="showsSource" class="prose">{{ draft.text }}</p>
          <DocumentView v-else :document="draft.document" />
        </article>
        <PrivateLines :lines="draft?.privately ?? []" @copy="copyText" />
        <p class="quiet fine">{{ t('secrets') }}</p>
      </PublishedPosts>
    </div>
  </div>
</template>

<style scoped>
.title {
  min-width: fit-content;
}
</style>
