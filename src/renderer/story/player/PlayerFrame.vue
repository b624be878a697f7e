<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { computed, ref } from 'vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import DocumentView from '@renderer/ui/DocumentView.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import HandbookDialog from '../handbook/HandbookDialog.vue'
import { t as handbookText } from '../handbook/texts'
import PlayerBoard from './PlayerBoard.vue'
import { t } from './texts'

const SHELVES = { fights: 'swords', maps: 'map', notes: 'book' } as const
const [PAGE, MOST] = [200, 5000]

const [chosenId, limit, showsHandbook] = [ref(''), ref(PAGE), ref(false)]
const { data: overview } = useQuery('player.overview', () => ({ language: language.value }))
const { data: lines } = useQuery('player.chronicle', () => ({
  language: language.value,
  limit: limit.value,
}))
const pages = computed(() =>
  (['fights', 'maps', 'notes'] as const).flatMap(
    (shelf) => overview.value?.[shelf].map((each) => ({ ...each, shelf })) ?? [],
  ),
)
const shown = computed(() => pages.value.find(({ id }) => id === chosenId.value) ?? pages.value[0])
const { data: note } = useQuery('player.note', () =>
  shown.value?.shelf === 'notes' ? { id: shown.value.id } : undefined,
)
useTitle(() => overview.value?.name ?? '')
</script>

<template>
  <main class="split">
    <nav class="sidebar" :aria-label="t('pages')">
      <h1>{{ overview?.name }}</h1>
      <p class="warn">{{ overview?.now }}</p>
      <p class="quiet fine">{{ overview?.today }}</p>
      <p v-for="{ name, status } in overview?.party" :key="name" class="fine">
        <b>{{ name }}</b>: {{ status }}
      </p>
      <button
        v-for="page in pages"
        :key="page.id"
        class="choice"
        :aria-current="page === shown"
        @click="chosenId = page.id"
      >
        <GlyphIcon :glyph="SHELVES[page.shelf]" /> <span class="clip">{{ page.name }}</span>
      </button>
      <span class="grow" />
      <button class="button" @click="showsHandbook = true">
        <GlyphIcon glyph="book" /> {{ handbookText('handbook') }}
      </button>
      <button class="button plain small" @click="act('shell.showPlayers', { on: false })">
        {{ t('back') }}
      </button>
    </nav>
    <div v-if="shown?.shelf === 'notes'" class="page">
      <h1>{{ shown.name }}</h1>
      <DocumentView v-if="note" :document="note" />
    </div>
    <div v-else class="grow stage">
      <PlayerBoard v-if="shown" :id="shown.id" :key="shown.id" :of="shown.shelf" />
    </div>
    <aside class="sidebar wide" tabindex="0" :aria-label="t('chronicle')">
      <h2>{{ t('chronicle') }}</h2>
      <ol class="ruled">
        <li v-for="({ when, text }, index) in lines" :key="index" class="prose">
          <span class="quiet fine">{{ when }}</span> {{ text }}
        </li>
      </ol>
      <button
        v-if="lines && lines.length > limit / 2 && limit < MOST"
        class="button"
        @click="limit += PAGE"
      >
        {{ t('earlier') }}
      </button>
    </aside>
    <HandbookDialog v-if="showsHandbook" @close="showsHandbook = false" />
  </main>
</template>

<style scoped>
.stage {
  display: flex;
  flex-direction: column;
}

nav > p:last-of-type {
  margin-bottom: 10px;
}
</style>
