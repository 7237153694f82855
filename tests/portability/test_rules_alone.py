"""The bots, the help and the coach on a real MicroPython, without the screens."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
NO_FUTURE = "import sys; sys.modules['__future__'] = type('', (), {'annotations': None})"
ROUNDS = """
import gc
from topspeed.rules.auto_handicap import AUTO, handicaps as in_force, next_auto
from topspeed.rules.bots import Bot
from topspeed.rules.coach import review
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.record import Record
from topspeed.rules.referee import BOUNCED, judge
from topspeed.rules.round import GUIDED, NO_ACTION, STRICT, Round

allocated = getattr(gc, "mem_alloc", int)

def race(round_, help_, bots, record):
    before = allocated()
    while round_.caller > 1:
        player = int(bots[1].due < bots[0].due)
        bot = bots[player]
        time = bot.due
        action = bot.act(time)
        if action != NO_ACTION:
            outcome = BOUNCED
            if not help_.objection(round_, time, player, action):
                outcome = judge(round_, time, player, action)
                help_.hear(round_, time, player, outcome)
                record.add(time, player, action)
            bot.hear(outcome, time)
    return allocated() - before

record = Record()
levels = GUIDED, STRICT
auto = 0
for seed in range(60):
    dice = Dice(seed)
    deal = shuffled_deal(dice)
    round_ = Round(deal, levels)
    handicaps = in_force(auto, (AUTO, AUTO))
    help_ = Help(handicaps, (True, False))
    record.start(deal, levels, handicaps, help_.gentle)
    bots = Bot(seed % 8, dice), Bot(7 - seed // 8, dice)
    for player in 0, 1:
        bots[player].start(round_, player, help_)
    print("allocated", race(round_, help_, bots, record), handicaps)
    for player in 0, 1:
        for it in review(deal, levels, record.actions, player, handicaps):
            if it:
                print(it.kind, it.index, it.card, it.row, it.other, it.amount)
                print(list(it.blocked + it.answers + it.culprits), it.answers and it.hint())
    auto = next_auto(auto, (AUTO, AUTO), round_)
"""


def test_races_allocate_nothing_and_end_in_the_same_reviews_as_on_a_pc(micropython):
    on_a_pc = subprocess.check_output([sys.executable, "-c", ROUNDS], text=True)
    assert on_a_pc.count("allocated 0 ") == 60
    assert micropython("-c", NO_FUTURE + ROUNDS, cwd=ROOT) == on_a_pc
