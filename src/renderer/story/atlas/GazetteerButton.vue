<script setup lang="ts">
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { useExporting } from '../transfer/exporting'
import { t as transferText } from '../transfer/texts'
import { t } from './texts'

const { mapId } = defineProps<{ mapId: string }>()
const notices = useNotices()
const { isBusy, outcome, save, close: cancel } = useExporting(() => undefined)

async function print(forPlayers: boolean, close: () => void): Promise<void> {
  await save({ format: 'gazetteer', mapId, forPlayers })
  const { saved, failure } = outcome.value
  if (failure) notices.fail(failure)
  if (saved) notices.tell(t('printed', { file: saved }))
  close()
}
</script>

<template>
  <PopoverButton v-slot="{ close }" :label="t('gazetteer')">
    <p class="quiet fine">{{ t('gazetteerHint') }}</p>
    <div v-if="isBusy" class="row">
      <progress :aria-label="t('gazetteer')" />
      <button class="button" @click="cancel">{{ common('cancel') }}</button>
    </div>
    <div v-else class="row wrap">
      <button class="button" @click="print(false, close)">{{ transferText('forGm') }}</button>
      <button class="button" @click="print(true, close)">{{ transferText('forPlayers') }}</button>
    </div>
  </PopoverButton>
</template>
