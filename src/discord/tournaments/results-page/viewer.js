// Runs in the exported page as it is written here: gives each game that is opened a board to step through.

/** Between two lines. Browsers set lettering badly in units much smaller than a pixel. */
const GAP = 40;

/** @type {(parent: Element, tag: string, attributes: object, text?: string | number) => Element} */
function draw(parent, tag, attributes, text = '') {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

/** @type {(board: SVGElement, size: number) => void} */
function drawGrid(board, size) {
  board.setAttribute('viewBox', [-0.4, 0.3, size + 1.1, size + 1.1].map((lines) => lines * GAP).join(' '));
  for (let line = 1; line <= size; line++) {
    draw(board, 'path', { d: `M${GAP} ${line * GAP}H${size * GAP}M${line * GAP} ${GAP}V${size * GAP}` });
    draw(board, 'text', { x: line * GAP, y: (size + 0.9) * GAP }, String.fromCharCode(64 + line));
    draw(board, 'text', { x: 0.05 * GAP, y: (size + 1 - line) * GAP }, line);
  }
}

/** A pass has no stone. @type {(board: SVGElement, size: number, move: string, index: number) => Element} */
function drawMove(board, size, move, index) {
  const stone = draw(board, 'g', { class: index % 2 === 0 ? 'black' : 'white' });
  if (!/^[A-Z]\d+$/.test(move)) return stone;
  const [x, y] = [move.charCodeAt(0) - 64, size + 1 - Number(move.slice(1))].map((lines) => lines * GAP);
  draw(stone, 'circle', { cx: x, cy: y, r: 0.46 * GAP });
  draw(stone, 'text', { x, y }, index + 1);
  return stone;
}

/** @type {(game: HTMLDetailsElement) => void} */
function addViewer(game) {
  const list = game.querySelector('.moves');
  if (!list.textContent || game.querySelector('.viewer')) return;
  const moves = list.textContent.split(', ');
  const viewer = document.getElementById('viewer').content.firstElementChild.cloneNode(true);
  const [board, slider, counter] = viewer.querySelectorAll('svg, input, output');
  const size = Number(viewer.dataset.size);
  drawGrid(board, size);
  const stones = moves.map((move, index) => drawMove(board, size, move, index));

  /** @type {(wanted: number) => void} */
  function show(wanted) {
    const count = Math.max(0, Math.min(moves.length, wanted));
    for (const [index, stone] of stones.entries()) {
      stone.classList.toggle('to-come', index >= count);
      stone.classList.toggle('last', index === count - 1);
    }
    slider.value = count;
    counter.value = [`${count} / ${moves.length}`, ...moves.slice(count - 1, count)].join(' · ');
    board.setAttribute('aria-label', counter.value);
  }

  slider.max = moves.length;
  slider.addEventListener('input', () => show(slider.valueAsNumber));
  for (const button of viewer.querySelectorAll('button')) {
    button.addEventListener('click', () => show(slider.valueAsNumber + Number(button.dataset.step)));
  }
  game.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    show(slider.valueAsNumber + step);
  });
  show(moves.length);
  game.querySelector('summary').after(viewer);
}

/** @type {(hash: string) => void} */
function openGame(hash) {
  const game = document.getElementById(hash.slice(1));
  if (!(game instanceof HTMLDetailsElement)) return;
  // At once, so that the page is long enough to bring the game to the top.
  addViewer(game);
  game.open = true;
  game.scrollIntoView();
}

document.addEventListener('toggle', ({ target }) => addViewer(target), true);
document.addEventListener('click', ({ target }) => openGame(target.closest('a')?.hash ?? '#'));
openGame(location.hash);
