<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import DocumentView from '@renderer/ui/DocumentView.vue'
import { storeTypedText } from '@renderer/ui/editing'
import LinkField from '@renderer/ui/LinkField.vue'
import LongList from '@renderer/ui/LongList.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { t as sessionText } from '../../session/texts'
import { t } from '../texts'

const FIRST_LISTED = 5

const { dates } = useCampaign()
const { data: posts } = useQuery('post.list', { withText: false })
const [openId, showsAll] = [ref<string>(), ref(false)]
const listed = computed(
  () =>
    posts.value?.filter(
      ({ wrong }, index) => showsAll.value || wrong > 0 || index < FIRST_LISTED,
    ) ?? [],
)
const open = computed(() => posts.value?.find(({ id }) => id === openId.value))
const { data: document } = useQuery('post.read', () => open.value && { id: open.value.id })

function retract(id: string): void {
  storeTypedText()
  void act('post.retract', { id })
}
</script>

<template>
  <section v-if="posts?.length" class="stack tight" :aria-label="t('posts')">
    <h3>{{ t('posts') }}</h3>
    <LongList v-slot="{ some }" :items="listed" :row-height="36">
      <button v-for="post in some" :key="post.id" class="choice fine" @click="openId = post.id">
        <span>
          {{ translator.realDate(post.realTime) }}
          <span class="quiet">· {{ dates.moment(post.at) }}</span>
          <span v-if="post.wrong > 0" class="chip bad">{{ t('wrong', { n: post.wrong }) }}</span>
        </span>
      </button>
    </LongList>
    <button
      v-if="listed.length < posts.length"
      class="button plain small start"
      @click="showsAll = true"
    >
      {{ t('allPosts', { n: posts.length }) }}
    </button>

    <ModalBox v-if="open" wide closable :title="dates.moment(open.at)" @close="openId = undefined">
      <div class="row top wrap">
        <LinkField
          class="grow"
          bare
          :label="t('link')"
          :model-value="open.link"
          @update:model-value="act('post.setLink', { id: open.id, link: $event })"
        />
        <button v-if="open.link" class="button" @click="act('shell.openLink', { url: open.link })">
          {{ sessionText('openPost') }}
        </button>
        <button class="button" @click="retract(open.id)">{{ t('retract') }}</button>
      </div>
      <DocumentView v-if="document" :document />
    </ModalBox>
  </section>
</template>
