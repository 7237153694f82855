// host/install/on_page.py, as the page calls it. Every string that passes is JSON.
import "../micropython.js";

export interface Files {
  name: string;
  /** Pairs of a name and its size, which is null for a folder. */
  sizes(folder: string): string;
  /** Where Python finds that file's bytes. */
  handOver(path: string): string;
}

declare module "../micropython.js" {
  interface Runtime {
    pyimport(name: "topspeed.host.install.on_page"): {
      recognise(drive: Files, buildSizes: string): string;
      prepare(drive: Files, profile: string, download: Files): string;
    };
  }
}
