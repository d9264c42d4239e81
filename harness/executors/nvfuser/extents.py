"""Symbolic extents and indices, such as `( ceilDiv(( i0 * i1 ), 4) )`, as numbers."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

_FUNCTIONS: dict[Any, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.Mod: lambda a, b: a % abs(b) if a >= 0 else -(-a % abs(b)),  # as in C
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    "ceilDiv": lambda a, b: -(-a // b),
    "fmin": min,
    "min": min,
    "fmax": max,
    "max": max,
}


def evaluate(text: str, known: Mapping[str, int]) -> int | None:
    """Return the value of `text`, or None for anything but integer arithmetic on `known` names."""
    if text.isdecimal():
        return int(text)
    try:
        return _value(ast.parse(text.replace("(nvfuser_index_t)", "").strip(), mode="eval").body, known)
    except (SyntaxError, LookupError, ZeroDivisionError):
        return None


def _value(node: ast.expr, known: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name):
            return known[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, known)
        case ast.BinOp(left=a, op=op, right=b):
            return _FUNCTIONS[type(op)](_value(a, known), _value(b, known))
        case ast.Compare(left=a, ops=[op], comparators=[b]):
            return _FUNCTIONS[type(op)](_value(a, known), _value(b, known))
        case ast.Call(func=ast.Name(id="__to_index" | "__to_int64"), args=[a]):
            return _value(a, known)
        case ast.Call(func=ast.Name(id=name), args=[a, b]):
            return _FUNCTIONS[name](_value(a, known), _value(b, known))
    raise LookupError(node)
