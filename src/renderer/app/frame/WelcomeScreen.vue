<script setup lang="ts">
import { FolderOpen, X } from '@lucide/vue'
import { useTitle } from '@vueuse/core'
import { ref } from 'vue'
import type { ShellState } from '@api/app/shell'
import type { Failure } from '@api/base/errors'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { SYSTEMS, type System } from '@rules/systems'
import { GAME_VIEWS } from '../games'
import PreferenceChoices from './PreferenceChoices.vue'
import { t } from './texts'

defineProps<{ state: ShellState; problem?: Failure | null }>()
const name = ref('')
const system = ref<System>(SYSTEMS[0])
const library = ref(true)
useTitle(() => t('app'))
</script>

<template>
  <main class="welcome">
    <div class="sheet stack loose">
      <header class="row">
        <GlyphIcon glyph="fort" :size="64" class="warn" />
        <div>
          <h1>{{ t('app') }}</h1>
          <p class="quiet">{{ t('tagline') }}</p>
        </div>
      </header>
      <FailureLine :failure="problem" role="alert" />

      <div class="row top">
        <button
          v-for="game in SYSTEMS"
          :key="game"
          class="card demo row grow"
          @click="act('shell.openDemo', { system: game })"
        >
          <GlyphIcon :glyph="GAME_VIEWS[game].demo.glyph" :size="40" class="warn" />
          <span class="stack tight"
            ><b>{{ t('demo') }}: {{ GAME_VIEWS[game].title }}</b
            ><span class="quiet">{{ GAME_VIEWS[game].demo.text() }}</span></span
          >
        </button>
      </div>

      <DraftForm class="card stack" @submit="act('shell.create', { name, system, library })">
        <h3>{{ t('newCampaign') }}</h3>
        <div class="row bottom">
          <TextField v-model="name" class="grow" :label="t('campaignName')" required />
          <SelectField
            v-model="system"
            :label="t('game')"
            :options="optionsOf(SYSTEMS, (game) => GAME_VIEWS[game].title)"
          />
          <button class="button primary">{{ t('create') }}</button>
        </div>
        <CheckField v-model="library" :label="t('withLibrary')" />
        <p class="quiet fine">
          {{ t('savedIn') }} {{ state.folder }} ·
          <button type="button" class="link" @click="act('shell.chooseFolder', {})">
            {{ t('changeFolder') }}
          </button>
        </p>
      </DraftForm>

      <section class="stack tight">
        <div class="row">
          <h3 v-if="state.recent.length > 0" class="grow">{{ t('recent') }}</h3>
          <button class="button" @click="act('shell.browse', {})">
            <FolderOpen :size="16" /> {{ t('browse') }}
          </button>
        </div>
        <div v-for="{ file, missing, ...recent } in state.recent" :key="file" class="row">
          <button class="choice" @click="act('shell.openRecent', { file })">
            <b class="clip title">{{ recent.name }}</b>
            <span v-if="recent.tag" class="chip clip">{{ recent.tag }}</span>
            <span class="quiet fine clip grow">{{ file }}</span>
            <span v-if="missing" class="chip bad">{{ t('missing') }}</span>
          </button>
          <IconButton
            small
            :icon="X"
            :label="t('forget', { name: recent.name })"
            @click="act('shell.forgetRecent', { file })"
          />
        </div>
      </section>

      <footer class="row"><PreferenceChoices /></footer>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  display: flex;
  height: 100%;
  overflow: auto;
}

.sheet {
  width: 720px;
  margin: auto;
  padding: 32px 0;
}

header,
.demo {
  gap: 16px;
}

h1 {
  font-size: 44px;
}

.demo {
  align-self: stretch;
}

.demo:hover {
  border-color: var(--accent);
}

.title {
  max-width: 60%;
}

footer {
  justify-content: space-between;
}
</style>
