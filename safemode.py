"""Runs after a brownout or a hard fault: start again, a bounded number of times."""

import time

import microcontroller
import supervisor

from topspeed.device.strikes import MAX_STRIKES, add_strike, forgive_strikes

# A write to flash on a failing supply could lose every save.
is_brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
strikes = add_strike(is_brownout)
if strikes < MAX_STRIKES:
    time.sleep(1 << strikes)
    microcontroller.reset()
else:
    forgive_strikes(is_brownout)  # it stays in safe mode, and the owner's reset starts afresh
