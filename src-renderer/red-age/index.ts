import PassTimeDialog from '../play/PassTimeDialog.vue'
import type { Kit } from '../state/kit'

export const kit: Kit = { panels: [], rest: PassTimeDialog }
