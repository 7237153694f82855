// The flash chip and its cache, which rp2040js lacks. No board has confirmed these times.
const MISS_CLOCKS = 28; // of the flash's own clock, for one quad-SPI read
const MISS_CYCLES = 4;
const SECTOR_ERASE_NS = 45e6;
const PAGE_WRITE_NS = 0.4e6;
const SSI = 0x18000;

/** 16 KiB, two ways, lines of 8 bytes, least recently used out. `stall` counts cycles lost. */
export class FlashCache {
  stall = 0;
  #tags = new Int32Array(2048).fill(-1);

  constructor(mcu) {
    this.ssi = mcu.peripherals[SSI];
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      const read = mcu[name].bind(mcu);
      mcu[name] = (address) => {
        if (address >>> 24 === 0x10) this.touch(address);
        return read(address);
      };
    }
  }

  touch(address) {
    const tags = this.#tags;
    const line = address >> 3;
    const set = (line & 1023) << 1;
    if (tags[set] === line) return;
    if (tags[set + 1] !== line) this.stall += MISS_CLOCKS * this.ssi.baudr + MISS_CYCLES;
    tags[set + 1] = tags[set];
    tags[set] = line;
  }

  clear() {
    this.#tags.fill(-1);
  }
}

/** Stands in for the boot ROM's functions that erase and program the flash. */
export class FlashWriter {
  constructor(mcu, cache, report) {
    Object.assign(this, { mcu, cache, report });
    this.eraseEntry = romFunction(mcu, 'RE');
    this.programEntry = romFunction(mcu, 'RP');
  }

  /** If the processor has just entered one of the two, does its work, returns from it and says so. */
  serve() {
    const { mcu } = this;
    const { core, flash } = mcu;
    const erases = core.PC === this.eraseEntry;
    if (!erases && core.PC !== this.programEntry) return false;
    const [offset, second, third] = core.registers;
    const size = erases ? second : third;
    if (erases) flash.fill(0xff, offset, offset + size);
    else for (let i = 0; i < size; i++) flash[offset + i] &= mcu.readUint8(second + i);
    const result = Buffer.from(flash.subarray(offset, offset + size));
    this.report('flash', offset, result.toString('base64'), erases);
    this.cache.clear();
    mcu.clock.tick(erases ? (size / 4096) * SECTOR_ERASE_NS : (size / 256) * PAGE_WRITE_NS);
    core.PC = core.LR & ~1;
    return true;
  }
}

function romFunction(mcu, code) {
  const wanted = code.charCodeAt(0) | (code.charCodeAt(1) << 8);
  for (let entry = mcu.readUint16(0x14); mcu.readUint16(entry); entry += 4) {
    if (mcu.readUint16(entry) === wanted) return mcu.readUint16(entry + 2) & ~1;
  }
  throw new Error(`the boot ROM has no function ${code}`);
}
