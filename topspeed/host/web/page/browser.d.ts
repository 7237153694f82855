// What only some browsers have, and TypeScript's own list lacks.

interface Navigator {
  audioSession?: { type: string };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  showDirectoryPicker?(options: { mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
}
