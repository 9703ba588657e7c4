export { type Chart, type ChartMark, renderChart } from './chart.js';
export { renderGif } from './gif.js';
export { renderPng } from './png.js';
export { renderText } from './text.js';
export { type BoardView, THEMES, type Theme, type ViewOptions, viewOf } from './view.js';
