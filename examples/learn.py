"""Learns the game from its final scores alone, by policy gradient. It needs the extra `zoo`.

python examples/learn.py
"""

import numpy as np

from topspeed.host import zoo

TRAINING_SEED, TEST_SEED = 1, 2
STEP = 4.0

# There is one weight for each kind of move. A row that fits has a kind for each length, owner and
# value. All weights start at 0, so at first the keys are pressed at random.
CLASH, PASS, BACK, EARLY_TOP, LAST_TOP, WAIT, FIRST_FIT = range(7)
KINDS = FIRST_FIT + 7 * 2 * 5


def kinds_of_move(observation):
    """For each action, which weight says how good it is now."""
    values, lengths, is_mine, fits, cards_left = (
        observation[zoo.PARTS[name]]
        for name in ("values", "lengths", "is_mine", "fits", "cards_left")
    )
    rows = np.where(fits, FIRST_FIT + (lengths * 2 + is_mine) * 5 + values - 1, CLASH)
    return np.append(rows, (PASS, BACK, EARLY_TOP if cards_left[0] else LAST_TOP, WAIT))


def play(env, weights, random):
    """One round. Returns the lead in points, the reward, and what makes its moves likelier."""
    gradient = np.zeros(KINDS)
    env.reset()
    while True:
        seen, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            return info["score"]["white"] - info["score"]["black"], reward, gradient
        kinds = kinds_of_move(seen["observation"])
        chances = np.exp(weights[kinds]) * seen["action_mask"]
        chances /= chances.sum()
        action = random.multinomial(1, chances).argmax()
        gradient[kinds[action]] += 1
        gradient -= np.bincount(kinds, chances, KINDS)
        env.step(action)


def start(seed):
    env = zoo.env(opponent="aimless", pace=1000)
    env.reset(seed=seed)
    return env, np.random.default_rng(seed)


def train(batches=60, rounds=100):
    env, random = start(TRAINING_SEED)
    weights = np.zeros(KINDS)
    for batch in range(1, batches + 1):
        results = [play(env, weights, random) for _ in range(rounds)]
        leads, rewards, gradients = map(np.array, zip(*results, strict=True))
        # Towards the moves of the rounds that went better than the others.
        weights += STEP * (leads - leads.mean()) / leads.std() @ gradients / rounds
        if batch % 10 == 0:
            print(f"after {batch * rounds:,} rounds: {np.mean(rewards > 0):.0%} of the last batch")
    return weights


def share_won(weights, rounds=1000):
    env, random = start(TEST_SEED)
    return np.mean([play(env, weights, random)[1] > 0 for _ in range(rounds)])


if __name__ == "__main__":
    print(f"Before training, it wins {share_won(np.zeros(KINDS)):.1%} against aimless.")
    print(f"On deals that it has not trained on, it now wins {share_won(train()):.1%}.")
