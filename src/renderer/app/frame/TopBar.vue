<script setup lang="ts">
import {
  CircleHelp,
  Download,
  Eye,
  Keyboard,
  Redo2,
  Search,
  Settings,
  Undo2,
  Upload,
} from '@lucide/vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useShell } from '@renderer/base/shell/store'
import { act } from '@renderer/calls/act'
import { useDicePrompt } from '@renderer/calls/dice-prompt'
import { translator } from '@renderer/i18n'
import TodayButton from '@renderer/play/almanac/TodayButton.vue'
import GameClock from '@renderer/play/clock/GameClock.vue'
import { t as backupText } from '@renderer/story/backup/texts'
import { t as playerText } from '@renderer/story/player/texts'
import { t as transferText } from '@renderer/story/transfer/texts'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { helpPage } from '@renderer/ui/help'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import { describeStep } from '@wording/base/steps'
import { t as helpText } from '../help/texts'
import { travel } from './actions'
import PreferenceChoices from './PreferenceChoices.vue'
import { t } from './texts'

const [campaign, shell, dice] = [useCampaign(), useShell(), useDicePrompt()]

function labelOf(way: 'undo' | 'redo'): string {
  const step = campaign.history[way]
  return step ? `${t(way)}: ${describeStep(translator, step)}` : t(way)
}
</script>

<template>
  <header class="row">
    <span class="logo"><GlyphIcon glyph="fort" :size="26" class="warn" /></span>
    <div class="grow title">
      <h2 class="clip">{{ campaign.name }}</h2>
      <p v-if="shell.state?.tag" class="clip warn fine">{{ shell.state.tag }}</p>
    </div>
    <button v-if="shell.state?.backupFailure" class="chip bad" @click="shell.dialog = 'backups'">
      {{ backupText('failed') }}
    </button>
    <GameClock />
    <TodayButton />
    <div class="row grow tools">
      <IconButton
        v-for="(icon, way) in { undo: Undo2, redo: Redo2 }"
        :key="way"
        :icon
        :label="labelOf(way)"
        :disabled="!campaign.history[way]"
        @click="travel(way)"
      />
      <button
        class="button plain"
        :aria-pressed="dice.typing"
        :title="t('typeDiceHint')"
        @click="dice.typing = !dice.typing"
      >
        <Keyboard :size="16" /> {{ t('typeDice') }}
      </button>
      <button class="button quiet" :aria-label="t('palette')" @click="shell.dialog = 'palette'">
        <Search :size="15" /> <span class="spare">{{ t('palette') }}</span> <kbd>Ctrl K</kbd>
      </button>
      <IconButton
        :icon="Eye"
        :label="playerText('playerView')"
        @click="shell.leaveBy('shell.showPlayers', { on: true })"
      />
      <IconButton
        :icon="Download"
        :label="transferText('import')"
        @click="shell.dialog = 'import'"
      />
      <IconButton :icon="Upload" :label="transferText('export')" @click="shell.dialog = 'export'" />
      <IconButton :icon="CircleHelp" :label="helpText('help')" @click="helpPage = 'sheet'" />
      <PopoverButton v-slot="{ close }" square :icon="Settings" :label="t('settings')">
        <PreferenceChoices />
        <TextField
          required
          :label="t('campaignName')"
          :model-value="campaign.name"
          @update:model-value="act('campaign.rename', { name: $event })"
        />
        <p class="quiet fine">{{ shell.file }}</p>
        <button class="button" @click="[close(), (shell.dialog = 'backups')]">
          {{ backupText('backups') }}
        </button>
        <button class="button" @click="shell.leaveBy('shell.close', {})">
          {{ t('closeCampaign') }}
        </button>
      </PopoverButton>
    </div>
  </header>
</template>

<style scoped>
header {
  grid-column: 1 / -1;
  padding-right: 12px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.logo {
  display: flex;
  flex: none;
  justify-content: center;
  width: 84px;
}

.title {
  line-height: 1.15;
}

.tools {
  justify-content: flex-end;
  min-width: max-content;
}

/* The campaign's name needs the room more. */
@media (width < 1180px) {
  .spare {
    display: none;
  }
}
</style>
