<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { ChronicleLine } from '@api/base/chronicle'
import type { Changes } from '@api/base/endpoints'
import { GM_ONLY_KINDS } from '@api/base/topics'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import MomentField from '@renderer/play/clock/MomentField.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

const { line } = defineProps<{ line: ChronicleLine }>()
const { id } = line
const edit = (changes: Changes<'chronicle.edit'>) => act('chronicle.edit', { id, changes })
</script>

<template>
  <CheckField
    :label="t('keepSecret')"
    :disabled="GM_ONLY_KINDS.includes(line.entry.kind)"
    :model-value="line.secret"
    @update:model-value="edit({ secret: $event })"
  />
  <template v-if="line.entry.kind === 'note'">
    <TextField
      multiline
      required
      :label="t('text')"
      :model-value="line.entry.text"
      @update:model-value="edit({ text: $event })"
    />
    <MomentField
      :label="t('when')"
      :model-value="line.at"
      @update:model-value="edit({ at: $event })"
    />
    <button class="button start" @click="actUndoably('chronicle.remove', { id })">
      {{ common('delete') }}
    </button>
  </template>
  <RouterLink v-else class="link" :to="linkTo('chronicle', 'history')">{{
    t('toHistory')
  }}</RouterLink>
</template>
