<script setup lang="ts">
import { TooltipProvider } from 'reka-ui'
import { computed, defineAsyncComponent } from 'vue'
import { useCutTextHints } from '../../ui/cut-text'
import { useCampaign } from '../campaign/store'
import { useShellActions } from './actions'
import CampaignFrame from './CampaignFrame.vue'
import NoticeStack from './NoticeStack.vue'
import { useShell } from './store'
import WelcomeScreen from './WelcomeScreen.vue'

const BackupsDialog = defineAsyncComponent(() => import('../backup/BackupsDialog.vue'))
const PlayerFrame = defineAsyncComponent(() => import('../player/PlayerFrame.vue'))

const shell = useShell()
const unreadable = shell.file && !shell.state?.playerView ? useCampaign().failure : undefined
const problem = computed(() => unreadable ?? shell.state?.problem)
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
    <NoticeStack />
  </TooltipProvider>
</template>
