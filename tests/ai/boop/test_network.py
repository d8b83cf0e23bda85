"""The compiled network, with its integers, computes what was trained in floating point."""

import numpy as np
import pytest

from ai.boop.encoding import encode
from ai.boop.network import LOGIT, PLACEMENTS, POINTS, build_network, read_weights
from rules.boop import RULE_SETS
from tests.ai.boop import probes
from tests.ai.boop.positions import random_states


@pytest.mark.parametrize("rules", RULE_SETS)
def test_rounding_changes_the_answers_little(rules):
    weights = read_weights()
    network = build_network(weights)
    for state in random_states(rules, 3):
        score, features = probes.consult(network, encode(state))

        wide = np.maximum(weights["wide"][network["active"][:features]].sum(axis=0), 0)
        narrow = np.maximum(wide @ weights["narrow"] + weights["narrow_bias"], 0)
        assert score / POINTS == pytest.approx(narrow @ weights["value"], abs=0.05)
        logits = wide @ weights["policy"] + weights["policy_bias"]
        errors = network["logits"][PLACEMENTS] / LOGIT - logits
        assert np.ptp(errors) < 0.4  # Only the differences between logits count.
