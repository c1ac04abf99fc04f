// What the page holds. A pile is a list of answers that are marked as one, or a single hand-in.

export const state = {
  views: {}, // By name. Each has the functions that answers.js describes.
  view: null,
  data: null, // As the server last sent it.
  piles: [],
  at: 0,
  shown: null, // The pile on show, as it was when it was drawn. A save is only ever for this.
  names: false,
  search: "",
  together: true,
  onlyListed: true,
  whole: false, // Whether the notebook is open.
  lastSaved: null,
  undoable: [], // For each of this page's saves, its steps and where it was made.
  returnTo: null, // The hand-in from which an answer was opened.
  busy: false,
  requests: 0, // Counts loads and saves, so that a reply from before one is known to be old.
  stamp: null,
  taken: [], // The answers that other pages have on show.
};
