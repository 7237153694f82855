const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** With - and _, and no padding. @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A spoilt letter or a missing end costs only its own bytes. @param {string} text */
export function fromBase64(text) {
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  const letters = whole.replace(/[^\w-]/g, "A");
  const bytes = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

/** Letters and digits alone. The first byte must not be 0. @param {number[]} bytes */
export function toBase62(bytes) {
  return rebase(bytes, 256n, 62n)
    .map((digit) => DIGITS[digit])
    .join("");
}

/** @param {string} text */
export function fromBase62(text) {
  const digits = [...text].map((letter) => DIGITS.indexOf(letter));
  return rebase(digits, 62n, 256n);
}

/** The highest digit is first. @param {number[]} digits @param {bigint} from @param {bigint} to */
function rebase(digits, from, to) {
  const rebased = [];
  let rest = digits.reduce((sum, digit) => sum * from + BigInt(digit), 0n);
  for (; rest > 0n; rest /= to) rebased.unshift(Number(rest % to));
  return rebased;
}

/** Sixteen bits that tell of damage. @param {Iterable<number>} bytes */
export function checksum(bytes) {
  let sum = 1;
  for (const byte of bytes) sum = (sum * 257 + byte) % 65521;
  return sum;
}
