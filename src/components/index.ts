export { default as FlowDiagram } from './FlowDiagram.astro';
export { default as FlowPlayer } from './FlowPlayer.astro';
export { default as FlowStory } from './FlowStory.astro';
export { default as GraphLink } from './GraphLink.astro';
export { default as PersonaTable } from './PersonaTable.astro';
export { default as Screen } from './Screen.astro';
