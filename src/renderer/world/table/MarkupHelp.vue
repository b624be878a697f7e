<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { t } from './texts'

const TOPICS = [
  'dice',
  'table',
  'column',
  'same',
  'own',
  'choice',
  'gender',
  'forms',
  'follows',
  'counted',
] as const
/** A phrase cannot hold braces, so its examples have ⟨these⟩. */
const braced = (example: string) => example.replaceAll('⟨', '{').replaceAll('⟩', '}')
</script>

<template>
  <PopoverButton class="plain small" wide :icon="CircleHelp" :label="t('markup')">
    <table class="fine">
      <tbody>
        <tr v-for="topic in TOPICS" :key="topic">
          <th class="nowrap">{{ braced(t(`example.${topic}`)) }}</th>
          <td>{{ t(`help.${topic}`) }}</td>
        </tr>
      </tbody>
    </table>
    <p class="quiet fine">{{ t('rolesHint') }}</p>
  </PopoverButton>
</template>
