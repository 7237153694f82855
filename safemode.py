"""Runs after a brownout or a hard fault: start again, a bounded number of times."""

import time

import microcontroller
import supervisor

from topspeed.device.crashes import MAX_CRASHES, add_crash, forgive_crashes

# A write to flash on a failing supply could lose every save.
is_brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
crashes = add_crash(is_brownout)
if crashes < MAX_CRASHES:
    time.sleep(1 << crashes)
    microcontroller.reset()
else:
    forgive_crashes(is_brownout)  # it stays in safe mode, and the owner's reset starts afresh
