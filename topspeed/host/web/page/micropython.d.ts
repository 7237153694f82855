// As much of the runtime as the page uses. runtime.py supplies micropython.js.

export interface Runtime {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array | string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    makedev(major: number, minor: number): number;
    registerDevice(
      device: number,
      operations: { write(stream: unknown, heap: Int8Array, at: number, size: number): number },
    ): void;
    mkdev(path: string, device: number): void;
  };
  registerJsModule(name: string, module: object): void;
  /** board/bridge.py */
  pyimport(name: "web.bridge"): {
    power_on(ledCount: number, isStill: boolean, errand: string, argument: string): void;
    ask(errand: string, name: string, argument: string): string | number | boolean;
    take_save(path: string): boolean;
    step(msLater: number): number;
    switch(number: number, isDown: boolean, msAgo: number): void;
    tap(seat: number, action: number): void;
    pause(): void;
    begin(wish: string): void;
    state(): string;
  };
}

export function loadMicroPython(options: {
  heapsize: number;
  pystack: number;
  stdout(line: string): void;
  stderr(line: string): void;
}): Promise<Runtime>;
