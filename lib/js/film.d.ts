// The data that Player.java writes in front of player.js. A number that names a text, a sprite
// or a listing is its index in that list.

type Sprite = [svg: number, x: number, y: number];
type Panel = [key: number, backdrop: number, alt: number, changedTiles: number[], marks: number[]];
type Step = [
  caption: number[],
  status: number,
  panels: Panel[],
  listing: number,
  line: number,
  variables: number[],
  depth: number,
  changed: number[],
];

declare const NAME: string;
declare const FILM: {
  first: number;
  width: number;
  texts: string[];
  sprites: Sprite[];
  listings: string[][];
  steps: Step[];
};
