<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { describeEntry } from '@wording/base/entries'
import { t } from './texts'

const { fightId } = defineProps<{ fightId: string }>()
const { data: page } = useQuery('chronicle.list', () => ({ encounterId: fightId, limit: 200 }))
</script>

<template>
  <ol class="ruled" tabindex="0" :aria-label="t('log')">
    <li v-for="{ id, entry, secret } in page?.lines" :key="id" class="row top">
      <span class="grow" :class="{ warn: entry.kind === 'phase' || entry.kind === 'round' }">{{
        describeEntry(translator, entry)
      }}</span>
      <span v-if="secret" class="chip warn">{{ common('gmOnly') }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex: none;
  height: clamp(110px, 22vh, 240px);
  padding: 0 14px;
  overflow: auto;
  border-top: 1px solid var(--line);
  background: var(--panel);
  font-size: 13px;

  > li {
    padding-block: 4px;
  }
}
</style>
