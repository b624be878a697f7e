import '@fontsource-variable/alegreya'
import '@fontsource-variable/golos-text'
import './ui/tokens.css'
import './ui/base.css'
import './ui/controls.css'
import './ui/layout.css'
import './ui/document.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppRoot from './app/frame/AppRoot.vue'
import { start } from './app/start'
import { useNotices } from './calls/notices'

const app = createApp(AppRoot).use(createPinia())
app.config.errorHandler = (error) => {
  console.error(error)
  useNotices().fail({ code: 'internal', params: {} })
}

// Not awaited: a screen that loads later imports this file, and would wait for it for ever.
void start(app)
