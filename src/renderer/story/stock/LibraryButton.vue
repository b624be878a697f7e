<script setup lang="ts">
import { act, offerUndo } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { language } from '@renderer/i18n'
import { t } from './texts'

async function add(): Promise<void> {
  const added = (await act('library.add', { language: language.value }))?.value
  if (!added) return
  if (added.foes + added.tables > 0) await offerUndo(t('libraryAdded', added))
  else useNotices().tell(t('libraryWhole'))
}
</script>

<template>
  <button type="button" class="button" @click="add">{{ t('addLibrary') }}</button>
</template>
