<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { Value } from '@api/base/endpoints'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { describeStep } from '@wording/base/steps'
import { useRetcon } from './store'
import { t } from './texts'

defineProps<{ past: NonNullable<Value<'shell.state'>['past']> }>()
const [retcon, router] = [useRetcon(), useRouter()]

async function leave(keeping: boolean): Promise<void> {
  await retcon.comeBack(keeping)
  await router.push(linkTo('chronicle', 'history'))
}
</script>

<template>
  <div class="banner row" role="status">
    <GlyphIcon glyph="hourglass" />
    <b class="grow">{{ t(`past.${past.purpose}`, { step: describeStep(translator, past) }) }}</b>
    <button v-if="past.purpose !== 'view'" class="button small primary" @click="leave(true)">
      {{ t('preview') }}
    </button>
    <button class="button small" @click="leave(false)">{{ t('back') }}</button>
  </div>
</template>
