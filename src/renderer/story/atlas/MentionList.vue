<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import { t } from '@renderer/base/prose/texts'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { HIT_GLYPHS, useOpening } from '../search/opening'
import FewOf from './FewOf.vue'

const { id } = defineProps<{ id: string }>()
const { open } = useOpening()
const { data: mentions } = useQuery('atlas.mentions', () => ({ id, language: language.value }))
</script>

<template>
  <FewOf v-slot="{ each }" :title="t('backlinks')" :list="mentions ?? []">
    <a class="row" href="#" @click.prevent="open(each)">
      <GlyphIcon :glyph="HIT_GLYPHS[each.kind]" :size="15" class="quiet nowrap" />
      <span class="link two-lines">{{ each.title }}</span>
    </a>
  </FewOf>
</template>
