"""A value for kernels that holds a row of unsigned integers, its lanes, in vector registers.

numba vectorises only simple loops. These operations are LLVM's generic vector instructions, which
it lowers to whatever the processor has, so they run anywhere. They exist only inside kernels.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from puzzlecore.compiling.kernels import known_options

LANES = {16: 16, 32: 32, 64: 8}
"""How many of an array's items one vector holds, by their bits."""

Vector = Any
"""A vector has `& | ^ + - ~`, and `<< >> *` by an integer. Each acts on every lane by itself."""

_INDEX, _WORD = ir.IntType(32), ir.IntType(64)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int, lanes: int) -> None:
        self.bits, self.lanes = bits, lanes
        super().__init__(f"vector({lanes} x {bits})")

    @property
    def llvm(self) -> Any:
        return ir.VectorType(ir.IntType(self.bits), self.lanes)


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _VectorType) -> None:
        super().__init__(manager, kind, kind.llvm)


def _constant(kind: Any, values: Any) -> Any:
    return ir.Constant(kind, [ir.Constant(kind.element, value) for value in values])


def _shuffle(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(
        first, second, _constant(ir.VectorType(_INDEX, len(order)), order)
    )


def _splat(builder: Any, kind: Any, word: Any) -> Any:
    zero = ir.Constant(kind, None)
    first = builder.insert_element(zero, builder.trunc(word, kind.element), _INDEX(0))
    return _shuffle(builder, first, zero, [0] * kind.count)


def _declared(builder: Any, name: str, signature: Any) -> Any:
    return builder.module.globals.get(name) or ir.Function(builder.module, signature, name)


def _call(builder: Any, name: str, result: Any, vector: Any) -> Any:
    full_name = f"llvm.{name}.v{vector.type.count}i{vector.type.element.width}"
    signature = ir.FunctionType(result, [vector.type])
    return builder.call(_declared(builder, full_name, signature), [vector])


def _instruction(
    result: Callable[[Any], Any], count: int, emit: Callable[..., Any]
) -> Callable[..., Any]:
    """An intrinsic. `result` takes the first argument's type, and `emit` a builder and values.

    Integers arrive as 64 bits, and an array as a pointer to its first item.
    """

    def define(*kinds: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            values = [
                context.make_array(kind)(context, builder, arg).data
                if isinstance(kind, types.Array)
                else arg
                for kind, arg in zip(signature.args, args, strict=True)
            ]
            return emit(builder, *values)

        widened = [types.int64 if isinstance(kind, types.Integer) else kind for kind in kinds]
        return result(kinds[0])(*widened), generate

    by_count = {
        1: lambda context, a: define(a),
        2: lambda context, a, b: define(a, b),
        3: lambda context, a, b, c: define(a, b, c),
    }
    instruction: Callable[..., Any] = intrinsic(by_count[count])
    return instruction


def _alike(kind: Any) -> Any:
    return kind


def _integer(kind: Any) -> Any:
    return types.int64


def _vector_of(array: Any) -> _VectorType:
    return _VectorType(array.dtype.bitwidth, LANES[array.dtype.bitwidth])


def _address(builder: Any, data: Any, offset: Any) -> Any:
    item = data.type.pointee
    kind = ir.VectorType(item, LANES[item.width])
    return builder.bitcast(builder.gep(data, [offset]), kind.as_pointer())


def _load(builder: Any, data: Any, offset: Any) -> Any:
    return builder.load(_address(builder, data, offset), align=1)


def _store(builder: Any, data: Any, offset: Any, vector: Any) -> Any:
    builder.store(vector, _address(builder, data, offset), align=1)
    return offset


def _prefetch(builder: Any, data: Any, offset: Any) -> Any:
    address = builder.bitcast(builder.gep(data, [offset]), ir.IntType(8).as_pointer())
    signature = ir.FunctionType(ir.VoidType(), [address.type, _INDEX, _INDEX, _INDEX])
    function = _declared(builder, "llvm.prefetch.p0", signature)
    for_reading, keep_close, is_data = _INDEX(0), _INDEX(3), _INDEX(1)
    builder.call(function, [address, for_reading, keep_close, is_data])
    return offset


def _moved(by: int) -> Callable[..., Any]:
    def emit(builder: Any, vector: Any, beside: Any) -> Any:
        count = vector.type.count
        return _shuffle(
            builder, vector, beside, [(lane - by) % (2 * count) for lane in range(count)]
        )

    return _instruction(_alike, 2, emit)


def _filled(builder: Any, like: Any, value: Any) -> Any:
    return _splat(builder, like.type, value)


def _in_lane(builder: Any, vector: Any, lane: Any) -> Any:
    numbers = _constant(vector.type, range(vector.type.count))
    chosen = builder.icmp_unsigned("==", numbers, _splat(builder, vector.type, lane))
    return builder.select(chosen, vector, ir.Constant(vector.type, None))


def _less(builder: Any, first: Any, second: Any) -> Any:
    return builder.sext(builder.icmp_unsigned("<", first, second), first.type)


def _nonzero_lanes(builder: Any, vector: Any) -> Any:
    flags = builder.icmp_unsigned("!=", vector, ir.Constant(vector.type, None))
    return builder.zext(builder.bitcast(flags, ir.IntType(vector.type.count)), _WORD)


def _lane_counts(builder: Any, vector: Any) -> Any:
    return _call(builder, "ctpop", vector.type, vector)


def _tally_type(kind: Any) -> _VectorType:
    return _VectorType(32, kind.bits * kind.lanes // 32)


def _tally(builder: Any, vector: Any) -> Any:
    words = ir.VectorType(_INDEX, vector.type.element.width * vector.type.count // 32)
    return _lane_counts(builder, builder.bitcast(vector, words))


def _total(builder: Any, vector: Any) -> Any:
    return builder.sext(_call(builder, "vector.reduce.add", vector.type.element, vector), _WORD)


load = _instruction(_vector_of, 2, _load)
"""load(array, offset): the vector from that item of a contiguous array. Nothing is checked."""
store = _instruction(_integer, 3, _store)
"""store(array, offset, vector): write the vector from that item on."""
prefetch = _instruction(_integer, 2, _prefetch)
"""prefetch(array, offset): start bringing that item into the cache. It need not exist."""
filled = _instruction(_alike, 2, _filled)
"""filled(like, value): a vector of the same shape, with the value in every lane."""
in_lane = _instruction(_alike, 2, _in_lane)
"""in_lane(vector, lane): the vector with every other lane cleared."""
to_next_lane, to_previous_lane = _moved(1), _moved(-1)
"""to_next_lane(vector, beside): the lanes moved along, and one filled from `beside`'s near end."""
less = _instruction(_alike, 2, _less)
"""less(first, second): all ones in each lane where the first is less, and zero elsewhere."""
nonzero_lanes = _instruction(_integer, 1, _nonzero_lanes)
"""nonzero_lanes(vector): an integer with a bit for each lane that is not zero."""
lane_counts = _instruction(_alike, 1, _lane_counts)
"""lane_counts(vector): how many bits each lane has set."""
tally = _instruction(_tally_type, 1, _tally)
"""tally(vector): counts of its bits in 32-bit lanes, to be weighted and added before a `total`."""
total = _instruction(_integer, 1, _total)
"""total(vector): the sum of its lanes, read as a signed lane."""


# Strict matching would have each lambda repeat its chooser's type annotations.
_overload = functools.partial(overload, jit_options=known_options(forceinline=True), strict=False)


def _define_operator(name: str, llvm_name: str, *, by_integer: bool = False) -> None:
    def emit(builder: Any, vector: Any, other: Any) -> Any:
        operand = _splat(builder, vector.type, other) if by_integer else other
        return getattr(builder, llvm_name)(vector, operand)

    instruction = _instruction(_alike, 2, emit)

    def choose(vector: Any, other: Any) -> Any:
        if isinstance(vector, _VectorType) and (by_integer or other == vector):
            return lambda vector, other: instruction(vector, other)
        return None

    for spelling in (name, f"i{name}"):
        _overload(getattr(operator, f"__{spelling}__"))(choose)


for _name, _llvm_name in {
    "and": "and_",
    "or": "or_",
    "xor": "xor",
    "add": "add",
    "sub": "sub",
}.items():
    _define_operator(_name, _llvm_name)
for _name, _llvm_name in {"lshift": "shl", "rshift": "lshr", "mul": "mul"}.items():
    _define_operator(_name, _llvm_name, by_integer=True)


def _invert(vector: Any) -> Any:
    return (lambda vector: vector ^ filled(vector, -1)) if isinstance(vector, _VectorType) else None


_overload(operator.invert)(_invert)
