"""What is wrong with the keys' wires, going by the contacts that each key has closed."""

from __future__ import annotations

from topspeed.device.roles import NO_KEY, key_name


class Diagnosis:
    """`wires` are from `Board.key_wires`. A wire is known by the pin that it should be on.

    A fault is its kind (swapped, open, shorted or unclear), its pins or buttons, and a sentence.
    """

    def __init__(self, wires: str, key_map: bytes) -> None:
        self._lists = lists = [line.split() for line in wires.split("\n")]
        self._key_map = key_map
        # For each of the scanner's key numbers, the pins that it joins.
        self._contacts: list[tuple[str, ...]]
        if len(lists) == 4:
            lines, columns = lists[0][1:] + lists[2][1:], lists[1][1:] + lists[3][1:]
            self._contacts = [(line, column) for line in lines for column in columns]
        else:
            self._contacts = [(pin,) for each in lists for pin in each[1:] if pin != "none"]
        self._has_buttons = lists[0][0] == "buttons"
        self._heard: dict[int, list[int]] = {}
        self.faults: list[tuple[str, str, str]] = []
        self.settings: list[str] = []  # lines of settings.toml that fit the wiring as it is

    def numbers(self) -> list[int]:
        """Those of the keys to ask for."""
        return [number for number, key in enumerate(self._key_map) if key != NO_KEY]

    def name_of(self, number: int) -> str:
        key, pins = self._key_map[number], self._contacts[number]
        return " and ".join(pins) if self._has_buttons or key == NO_KEY else key_name(key)

    def hear(self, number: int, closed: list[int]) -> str:
        """Those `closed` when that key was asked for. Returns what to say of it."""
        self._heard[number] = closed
        if closed == [number]:
            return "works"
        joined = ", ".join([" and ".join(self._contacts[each]) for each in closed])
        return "closes " + joined if closed else "does not answer"

    def conclude(self, stuck: list[int]) -> None:
        """`stuck` are the contacts that were closed all the time."""
        self._find_shorts(stuck)
        if self.faults:
            return  # a short hides what else is wrong
        found = {pin: self._pin_of(pin) for pin in self._wires()}
        self._find_crossed(found)
        self._find_open(found)
        moved = {wire: pin for wire, pin in found.items() if pin and pin != wire}
        placed = [pin for pin in found.values() if pin]
        is_clear = len(set(placed)) == len(placed) and all(
            {found[wire] for wire in self._contacts[number]} == set(self._contacts[closed[0]])
            for number, closed in self._heard.items()
            if closed
        )
        if not is_clear:
            self._add("unclear", [], "the answers fit no wiring; was a wrong key pressed?")
            return
        for wire in self._wires():
            pin = moved.get(wire)
            if pin and moved.get(pin) != wire:
                self._add("swapped", [wire], f"{self._wire(wire)} is on {pin}")
            elif pin and wire < pin:
                both = f"{self._wire(wire)} and {self._wire(pin)}"
                self._add("swapped", [wire, pin], both + " are swapped")
        if self._has_buttons or not all(found.get(pin) for pin in moved.values()):
            return  # or a wire is on the pin of an open one, which would then be set twice
        for name, *pins in self._lists:
            if any(pin in moved for pin in pins):
                value = " ".join([moved.get(pin, pin) for pin in pins])
                self.settings.append(f'TOPSPEED_{name.upper()} = "{value}"')

    def _wires(self) -> list[str]:
        return [pin for each in self._lists for pin in each[1:] if self._keys_on(pin)]

    def _keys_on(self, wire: str) -> list[int]:
        return [number for number in self._heard if wire in self._contacts[number]]

    def _answers_on(self, wire: str) -> list[int]:
        return [number for number in self._keys_on(wire) if self._heard[number]]

    def _pin_of(self, wire: str) -> str:
        """The one that all of its keys have closed, or "". Of a choice, its own."""
        answers = [self._contacts[self._heard[number][0]] for number in self._answers_on(wire)]
        pins = [pin for pin in (answers or [()])[0] if all(pin in each for each in answers)]
        return wire if wire in pins else pins[0] if len(pins) == 1 else ""

    def _find_crossed(self, found: dict[str, str]) -> None:
        """A line that is swapped with a column leaves only the key where they cross."""
        for number in self._heard:
            pins = self._contacts[number]
            is_alone = all(self._answers_on(pin) == [number] != self._keys_on(pin) for pin in pins)
            if is_alone and self._heard[number] == [number]:
                found[pins[0]], found[pins[1]] = pins[1], pins[0]

    def _find_open(self, found: dict[str, str]) -> None:
        dead = [wire for wire in self._wires() if not self._answers_on(wire)]
        for wire in dead:
            self._add("open", [wire], f"{self._wire(wire)} is open: no key on it answers")
        for number in self.numbers():
            pins = self._contacts[number]
            is_explained = any(pin in dead or found[pin] != pin for pin in pins)
            if not self._heard[number] and not is_explained:
                name = self.name_of(number)
                self._add("open", pins, f"{name} is open: look at that switch, and its diode")

    def _find_shorts(self, stuck: list[int]) -> None:
        """Two wires that touch answer together. One that touches ground closes all its contacts."""
        for wire in self._wires():
            numbers = [number for number, pins in enumerate(self._contacts) if wire in pins]
            if all(number in stuck for number in numbers):
                stuck = [number for number in stuck if number not in numbers]
                self._add("shorted", [wire, "GND"], f"{self._wire(wire)} is shorted to ground")
        groups = [self._contacts[number] for number in stuck]
        for closed in self._heard.values() if not self.faults and not stuck else ():
            for side in range(len(self._contacts[0])):
                groups.append(tuple(sorted({self._contacts[number][side] for number in closed})))
        for group in sorted(set(groups)):
            if len(group) > 1:
                self._add("shorted", group, " and ".join(map(self._wire, group)) + " are shorted")

    def _wire(self, pin: str) -> str:
        if self._has_buttons:
            return pin
        name, *pins = [each for each in self._lists if pin in each][0]
        if len(self._lists) == 2:
            return f"{self.name_of(self._contacts.index((pin,)))} ({pin})"
        return f"{name[:-1].replace('_', ' ')} {pins.index(pin) + 1} ({pin})"

    def _add(self, kind: str, names: list[str] | tuple[str, ...], sentence: str) -> None:
        self.faults.append((kind, ", ".join(names), sentence))
