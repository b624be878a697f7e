<script setup lang="ts">
import {
  CloudFog,
  MapPin,
  Milestone,
  Paintbrush,
  Route,
  Ruler,
  Settings2,
  Skull,
  Waves,
} from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import IconButton from '../../ui/IconButton.vue'
import { plainKeyOf } from '../shell/keys'
import { useBrush } from './painting/brush'
import { useWarTable, type Tool } from './store'
import { t } from './texts'

const TOOLS = [
  { tool: 'route', icon: Route, key: 'r' },
  { tool: 'inspect', icon: MapPin, key: 'i' },
  { tool: 'terrain', icon: Paintbrush, key: 't' },
  { tool: 'zone', icon: Skull, key: 'z' },
  { tool: 'fog', icon: CloudFog, key: 'f' },
  { tool: 'road', icon: Milestone, key: 'd' },
  { tool: 'river', icon: Waves, key: 'w' },
  { tool: 'ruler', icon: Ruler, key: 'm' },
  { tool: 'setup', icon: Settings2, key: 's' },
] as const

const [table, brush] = [useWarTable(), useBrush()]

function take(tool: Tool): void {
  table.tool = tool
  brush.erases = false
}

useEventListener('keydown', (event) => {
  const pressed = plainKeyOf(event)
  const chosen = TOOLS.find(({ key }) => key === pressed)
  if (chosen) take(chosen.tool)
  if (pressed === 'Escape') table.select(table.group.id)
})
</script>

<template>
  <div class="floating row tight tools" role="toolbar" :aria-label="t('tools')">
    <IconButton
      v-for="{ tool, icon, key } in TOOLS"
      :key="tool"
      :icon
      :label="t(`tool.${tool}`)"
      :title="`${t(`tool.${tool}`)} (${key.toUpperCase()})`"
      :aria-pressed="table.tool === tool"
      @click="take(tool)"
    />
    <slot />
  </div>
</template>

<style scoped>
.tools {
  z-index: 1;
  flex: none;
  padding: 5px;
}
</style>
