<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { watch, defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import DicePrompt from '@renderer/base/dice/DicePrompt.vue'
import { useShell } from '@renderer/base/shell/store'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { useBriefing } from '@renderer/story/briefing/store'
import PastBanner from '@renderer/story/history/PastBanner.vue'
import { useRetconReminder } from '@renderer/story/history/reminder'
import { usePasting } from '@renderer/story/inbox/pasting'
import { useImport } from '@renderer/story/transfer/importing'
import { useOffers } from '@renderer/story/transfer/offers'
import { helpPage } from '@renderer/ui/help'
import RolledCard from '@renderer/world/table/RolledCard.vue'
import FirstSteps from '../help/FirstSteps.vue'
import CommandPalette from './CommandPalette.vue'
import NavRail from './NavRail.vue'
import { readFailure } from './read-failure'
import { t } from './texts'
import TopBar from './TopBar.vue'

const BriefingPanel = defineAsyncComponent(
  () => import('@renderer/story/briefing/BriefingPanel.vue'),
)
const ExportDialog = defineAsyncComponent(() => import('@renderer/story/transfer/ExportDialog.vue'))
const MishapDialog = defineAsyncComponent(() => import('./MishapDialog.vue'))
const NewRulesOffer = defineAsyncComponent(() => import('../house-rules/NewRulesOffer.vue'))
const HelpDialog = defineAsyncComponent(() => import('../help/HelpDialog.vue'))
const ImportDialog = defineAsyncComponent(() => import('@renderer/story/transfer/ImportDialog.vue'))

const [campaign, shell, briefing] = [useCampaign(), useShell(), useBriefing()]
useOffers(useImport().read, usePasting().pasteIfThread)
useRetconReminder()
const { data: newRules } = useQuery('campaign.newRules', {})
useTitle(() => `${[campaign.name, shell.state?.tag].filter(Boolean).join(' · ')} — ${t('app')}`)
watch(
  () => (shell.state?.rescue ? null : (shell.state?.problem ?? readFailure())),
  (problem) => problem && useNotices().fail(problem),
  { immediate: true },
)
</script>

<template>
  <div class="frame">
    <TopBar />
    <NavRail />
    <div class="work">
      <PastBanner v-if="shell.state?.past" :past="shell.state.past" />
      <FirstSteps v-else />
      <NewRulesOffer v-if="newRules?.length && !shell.state?.past" :names="newRules" />
      <BriefingPanel v-if="briefing.isShown" />
      <main><RouterView /></main>
    </div>
    <RolledCard />
    <DicePrompt />
    <CommandPalette v-if="shell.dialog === 'palette'" @close="shell.dialog = undefined" />
    <ImportDialog v-else-if="shell.dialog === 'import'" />
    <ExportDialog v-else-if="shell.dialog === 'export'" />
    <HelpDialog v-if="helpPage" />
    <MishapDialog v-if="shell.state?.mishap" :mishap="shell.state.mishap" />
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: 48px minmax(0, 1fr) / 84px minmax(0, 1fr);
  height: 100%;
}

.work {
  display: flex;
  flex-direction: column;
}

main {
  flex: 1;
  min-height: 0;
}
</style>
