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

export const TOOLS = [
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
