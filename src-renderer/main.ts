import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/base.css'
import App from './app/App.vue'
import { useApp } from './state/app'

// Without the font in hand, the first screen is laid out twice. The view is fetched meanwhile.
const font = document.fonts.load('1em "Inter Variable"')
const pinia = createPinia()
useApp(pinia)
void font.finally(() => createApp(App).use(pinia).mount('#app'))
