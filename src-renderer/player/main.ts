import { createApp } from 'vue'
import '../ui/base.css'
import PlayerScreen from './PlayerScreen.vue'

createApp(PlayerScreen).mount('#app')
