<script setup lang="ts">
import { TooltipProvider } from 'reka-ui'
import { computed, defineAsyncComponent } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useShell } from '@renderer/base/shell/store'
import UnsavedNotices from '@renderer/base/unsaved/UnsavedNotices.vue'
import { askBeforeLeaving } from '@renderer/calls/bridge'
import { guardGestures } from '@renderer/calls/gesture'
import { keepJournal } from '@renderer/calls/journal'
import { useCutTextHints } from '@renderer/ui/cut-text'
import { useShellActions } from './actions'
import CampaignFrame from './CampaignFrame.vue'
import { prepareToLeave } from './leaving'
import NoticeStack from './NoticeStack.vue'
import { readFailure } from './read-failure'
import WelcomeScreen from './WelcomeScreen.vue'

const BackupsDialog = defineAsyncComponent(() => import('@renderer/story/backup/BackupsDialog.vue'))
const PlayerFrame = defineAsyncComponent(() => import('@renderer/story/player/PlayerFrame.vue'))

const shell = useShell()
const unreadable = shell.file && !shell.state?.playerView ? readFailure() : undefined
const problem = computed(() => unreadable ?? shell.state?.problem)
// The players must not see unsaved text, which waits in the journal meanwhile.
const isEditing = shell.file && !shell.state?.playerView && !unreadable
if (shell.file && isEditing) keepJournal(useCampaign().id, shell.file)
askBeforeLeaving(prepareToLeave)
guardGestures(window)
useShellActions()
useCutTextHints()
</script>

<template>
  <TooltipProvider :delay-duration="200">
    <PlayerFrame v-if="shell.state?.playerView" />
    <CampaignFrame v-else-if="shell.file && !unreadable" />
    <WelcomeScreen v-else-if="shell.state" :state="shell.state" :problem />
    <BackupsDialog
      v-if="!shell.state?.playerView && (shell.dialog === 'backups' || shell.state?.rescue)"
    />
    <NoticeStack><UnsavedNotices v-if="isEditing" /></NoticeStack>
  </TooltipProvider>
</template>
