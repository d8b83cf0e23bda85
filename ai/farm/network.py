"""A network of one hidden layer: from the features to the points that the seat stands to gain.

There is one for each rule set and size of table. `python -m bench.farm.train` makes them.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numpy.typing import NDArray

from ai.farm.features import FEATURE_VALUES, Features

Network = NDArray[np.float32]
"""The weights, indexed by feature, by that feature's value and by hidden unit."""

UNITS = 64
UNIT_POINTS = 0.25
"""What an active unit is worth. The first half count for the seat, and the rest against it."""
WEIGHTS = Path(__file__).with_name("weights.npz")
WEIGHT_SCALE = 128
"""Weights are stored as whole numbers, this many to 1."""


@cache
def network_for(rules: str, players: int) -> Network:
    with np.load(WEIGHTS) as stored:
        return np.asarray(stored[f"{rules}-{players}"] / WEIGHT_SCALE, np.float32)


def _predict_gain(_: Any, network: Any, features: Any) -> Any:
    """Written in LLVM's vectors, since numba's loops would add the units one at a time."""

    def code(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        layer = ir.VectorType(ir.FloatType(), UNITS)
        weights = context.make_array(network)(context, builder, arguments[0]).data
        rows = builder.bitcast(weights, layer.as_pointer())
        units = zeros = layer(None)
        for feature in range(len(features)):
            kind = builder.extract_value(arguments[1], feature)
            row = builder.gep(rows, [builder.add(kind, kind.type(feature * FEATURE_VALUES))])
            units = builder.fadd(units, builder.load(row, align=4))
        units = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
        units = builder.fsub(*_halves(builder, units))
        while units.type.count > 1:
            units = builder.fadd(*_halves(builder, units))
        balance = builder.extract_element(units, ir.IntType(32)(0))
        return builder.fmul(balance, balance.type(UNIT_POINTS))

    return types.float32(network, features), code


def _halves(builder: Any, units: Any) -> list[Any]:
    half = units.type.count // 2
    places = ir.VectorType(ir.IntType(32), half)
    return [
        builder.shuffle_vector(units, units, places([*range(start, start + half)]))
        for start in (0, half)
    ]


predict_gain = cast(
    Callable[[Network, Features], float], cast(Any, extending.intrinsic)(_predict_gain)
)
"""By how many points the round will end better for the seat than `margin` says. Compiled only."""
