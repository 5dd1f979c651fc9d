import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/base.css'
import App from './app/App.vue'

createApp(App).use(createPinia()).mount('#app')
