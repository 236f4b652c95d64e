// Keeps what is shown and the address in step. Only the game in view is drawn.

const addressOf = (view) => `#${new URLSearchParams(view)}`;
const viewInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function link(parent, text, view) {
  const anchor = Object.assign(element(parent, 'a', text), {href: addressOf(view)});
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.go(view);
    page.viewer.section.focus({preventScroll: true});
    page.viewer.section.scrollIntoView();
  };
  return anchor;
}

class Page {
  constructor(entries) {
    this.main = document.querySelector('main');
    this.games = entries.filter(({review}) => review).map((entry) => new Game(entry)).sort((a, b) => a.number - b.number);
    this.skipped = entries.filter(({cause}) => cause);
    this.pupil = entries.find(({pupil}) => pupil);
    this.hasOverview = entries.length > 1;
    this.problems = this.games.flatMap((game) => game.problems.map(({number}) => ({game: game.number, move: number, show: 'try'})));
  }

  go(view) {
    this.show(view);
    if (!this.isKeyHeld) this.remember();
  }

  remember() {
    if (addressOf(this.view) !== addressOf(viewInAddress())) history.pushState(null, '', addressOf(this.view));
  }

  show(view) {
    this.view = view;
    const game = this.hasOverview ? this.games.find(({number}) => number === Number(view.game)) : this.games[0];
    if (!this.main.hasChildNodes() || game !== this.viewer?.game) this.layOut(game);
    this.viewer?.show(view);
  }

  layOut(game) {
    const {main} = this;
    this.viewer = undefined;
    document.body.classList.remove('trying');
    main.replaceChildren();
    document.title = `Review: ${game?.heading ?? this.pupil?.pupil ?? counted(this.games.length, 'game')}`;
    if (!game) return addOverview(main, this);
    main.append(document.getElementById('game').content.cloneNode(true));
    main.querySelector('.up').hidden = !this.hasOverview;
    const facts = [game.title, game.event, game.date, game.conditions].filter(Boolean).join(' \u00b7 ');
    for (const [selector, text] of Object.entries({'h1': game.heading, '.facts': facts, '.result': game.result, '.about': game.about})) {
      main.querySelector(selector).textContent = text;
    }
    this.viewer = new Viewer(main.querySelector('.viewer'), game, this.problems, (view) => this.go(view));
    addLessons(main.querySelector('.lessons'), game);
  }

  press(event) {
    const action = Viewer.KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const isTyping = event.target instanceof HTMLInputElement && event.key !== 'Escape';
    if (!action || !this.viewer || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A browser allows only so many addresses a second.
    this.isKeyHeld = event.repeat;
    this.viewer.act(action);
    this.isKeyHeld = false;
  }
}

const page = new Page(JSON.parse(document.getElementById('entries').textContent));
page.show(viewInAddress());
addEventListener('popstate', () => page.show(viewInAddress()));
addEventListener('keydown', (event) => page.press(event));
addEventListener('keyup', () => page.remember());
