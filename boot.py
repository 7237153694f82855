"""Runs once after a reset, before USB starts. The drive and the console always stay on."""

import microcontroller
import storage
import supervisor
import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()
# The game may write its spare save, and a PC may still write too.
storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
supervisor.runtime.autoreload = False
supervisor.status_bar.console = False  # its escape codes would land in saved records

reason, reasons = microcontroller.cpu.reset_reason, microcontroller.ResetReason
if reason in (reasons.WATCHDOG, reasons.UNKNOWN):
    from topspeed.device.crashes import note_a_reset

    note_a_reset(reason == reasons.WATCHDOG)  # code.py starts the game again, up to a limit
