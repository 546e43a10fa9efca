// Shows the one widget that this page's address describes. Any site may write that address, so little is taken from it.
const query = new URLSearchParams(location.search);
const widget = query.get('widget') ?? 'game';
const main = document.querySelector('main');

if (widget === 'game' || widget === 'puzzle') {
  const element = document.createElement(`battleships-${widget}`);
  for (const [name, value] of query) {
    if (['opponent', 'rules', 'size', 'grade', 'daily'].includes(name)) element.setAttribute(name, value);
    else if (name === 'lang') document.documentElement.lang = value;
    else if (name === 'puzzle') element.textContent = value;
    // The storage here is the site's own, and the prefix keeps a frame away from the player's games.
    else if (name === 'storage-key') element.setAttribute(name, value && `battleships-frame:${value}`);
    else if (/^[\da-f]{3,8}$/i.test(value)) element.style.setProperty(`--battleships-${name}`, `#${value}`);
  }
  main.append(element, Object.assign(document.createElement('script'), { src: `${widget}.js` }));
} else {
  main.textContent = 'The widget in this address must be game or puzzle.';
}
