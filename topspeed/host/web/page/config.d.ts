// config.js is written by game.py.

export interface Cap {
  /** `seat << 4 | role`, as in device/roles.py. */
  key: number;
  /** The scanner's number for its switch. */
  number: number;
  seat: number;
  role: string;
  /** What presses it, by the window's names: "q", "pad1 left". */
  inputs: string[];
}

export type Settings = Record<string, string>;

declare const config: {
  width: number;
  height: number;
  /** The MADCTL under which the picture is upright. */
  madctl: number;
  ledCount: number;
  nvmSize: number;
  caps: Cap[];
  /** Each at the place of its number. */
  roles: string[];
  /** By language, and by "section/name". */
  words: Record<string, Record<string, string>>;
  settings: Settings;
  /** A record's words, each at the place of its number. */
  cards: string[];
  levels: string[];
  actions: string[];
  mostActions: number;
  /** People and computer opponents, each at the place of its number in a link. */
  faces: string[];
};
export default config;
