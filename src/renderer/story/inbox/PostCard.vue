<script setup lang="ts">
import { Check, Pencil, Undo2 } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { DocNode } from '@api/base/document'
import type { Advance } from '@api/play/clock'
import type { Choice, PlayerPost, Proposal } from '@api/story/inbox'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { claimGesture } from '@renderer/calls/gesture'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { useStopNotice } from '@renderer/play/clock/passing'
import HeroPortrait from '@renderer/play/roster/HeroPortrait.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { describeEntry } from '@wording/base/entries'
import AuthorField from './AuthorField.vue'
import OptionMenu from './OptionMenu.vue'
import PostMending from './PostMending.vue'
import PostWords from './PostWords.vue'
import ProposalBlock from './ProposalBlock.vue'
import { changeState } from './states'
import TakeSheetButton from './TakeSheetButton.vue'
import { t } from './texts'
import { writtenWhen } from './times'

const TONES = { waiting: 'warn', settled: 'good', answered: '', dropped: '' }

const { post } = defineProps<{ post: PlayerPost }>()
const emit = defineEmits<{ quote: [blocks: DocNode[]] }>()
const [campaign, card, tellStops] = [useCampaign(), useTemplateRef('card'), useStopNotice()]
const hero = computed(() => campaign.roster.find(({ id }) => id === post.heroId))
const name = computed(() => hero.value?.name ?? post.names[0] ?? t('unsigned'))

const chosen = shallowRef<Record<string, Choice>>({})
const choose = (id: string, choice: Choice) => (chosen.value = { ...chosen.value, [id]: choice })
const { data, caughtUp } = useQuery('inbox.proposals', () =>
  post.state === 'waiting'
    ? { id: post.id, language: translator.language, chosen: chosen.value }
    : undefined,
)
const isRaised = ({ plan, rollId, options }: Proposal) =>
  plan !== null || rollId !== null || options.some(({ isLikely }) => isLikely)
const raised = computed(() => (data.value ?? []).filter(isRaised))
const spare = computed(() => (data.value ?? []).filter((each) => !isRaised(each)))
const state = computed(() =>
  post.state === 'waiting' && post.deeds > 0 && raised.value.length === 0 ? 'settled' : post.state,
)
/** Each proposal stands under its roll. */
const rows = computed(() => [
  ...raised.value
    .filter(({ rollId }) => !rollId)
    .map((proposal) => ({ id: proposal.id, roll: null, proposal })),
  ...post.rolls.map((roll) => ({
    id: roll.id,
    roll,
    proposal: raised.value.find(({ rollId }) => rollId === roll.id),
  })),
])

async function accept(id: string): Promise<void> {
  if (!claimGesture('accept')) return
  // A difficulty that was just typed must be in the deed.
  await caughtUp()
  const deed = data.value?.find((each) => each.id === id)?.plan?.deed
  const done = deed && (await act('inbox.carryOut', deed))
  if (done && deed.order.name === 'travel.march') tellStops(done.value as Advance)
}

async function quote(): Promise<void> {
  const selection = getSelection()
  const words = card.value?.contains(selection?.anchorNode ?? null) ? String(selection) : ''
  const done = await act('inbox.quote', { id: post.id, words })
  if (done) emit('quote', done.value)
}
</script>

<template>
  <article ref="card" class="card stack" :aria-label="name">
    <header class="row">
      <HeroPortrait v-if="hero" :hero :size="26" />
      <p class="grow who">
        <b>{{ name }}</b> {{ ' ' }}
        <time class="quiet fine nowrap" :title="translator.realMoment(post.writtenAt)">
          {{ writtenWhen(post.writtenAt) }}
        </time>
      </p>
      <span class="chip" :class="TONES[state]">{{ t(`state.${state}`) }}</span>
    </header>
    <AuthorField v-if="!hero && post.state === 'waiting'" :post bare />
    <PostWords :post :marks="raised.flatMap(({ marks }) => marks)" />

    <template v-for="{ id, roll, proposal } in rows" :key="id">
      <p v-if="roll" class="quiet fine">
        <span :class="{ struck: roll.isWithdrawn }">{{ roll.line }}</span>
        <template v-if="roll.isUsed"> · {{ t('used') }}</template>
        <template v-if="roll.isWithdrawn"> · {{ t('withdrawn') }}</template>
      </p>
      <ProposalBlock
        v-if="proposal"
        :proposal
        :choice="chosen[id]"
        @choose="choose(id, $event)"
        @accept="accept(id)"
      />
    </template>
    <p v-for="(entry, index) in post.done" :key="index" class="fine done">
      {{ describeEntry(translator, entry) }}
    </p>
    <p
      v-for="{ id, what } in post.state === 'waiting' ? post.requests : []"
      :key="id"
      class="quiet fine"
    >
      {{ t('answers', { what }) }}
      <button class="link" @click="act('inbox.askAgain', { requestId: id })">
        {{ t('askAgain') }}
      </button>
    </p>

    <footer class="row tight wrap">
      <button
        v-if="post.text || post.comment"
        class="button small"
        :title="t('quoteHint')"
        @mousedown.prevent
        @click="quote"
      >
        {{ t('quote') }}
      </button>
      <TakeSheetButton :post />
      <OptionMenu
        v-if="spare.length > 0 && state !== 'settled'"
        :label="t('byHand')"
        :proposals="spare"
        @choose="(id, key) => choose(id, { key })"
      />
      <span class="grow" />
      <PopoverButton v-slot="{ close }" square :icon="Pencil" :label="t('mend')">
        <PostMending :post @done="close" />
      </PopoverButton>
      <IconButton
        v-if="post.state === 'waiting'"
        small
        :icon="Check"
        :label="t('markAnswered')"
        @click="changeState(post, 'answered', t('markedAnswered'))"
      />
      <IconButton
        v-else
        small
        :icon="Undo2"
        :label="t('waitAgain')"
        @click="act('inbox.edit', { id: post.id, changes: { state: 'waiting' } })"
      />
    </footer>
  </article>
</template>

<style scoped>
article {
  gap: 6px;
}

.who {
  min-width: 0;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.done {
  padding-left: 9px;
  border-left: 2px solid var(--good-fill);
}
</style>
