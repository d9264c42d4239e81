"""The native executor with one thing wrong, for the fuzzer to find."""

import ctypes
import os
import time

from harness import RefusedError
from harness.executors.native.executor import NativeExecutor


class Faulty(NativeExecutor):
    """The last rank that it plays goes wrong on any fusion with a `neg`."""

    def compile_for_checking(self, fusion):
        if any(call.op == "neg" for call in fusion.calls) and self.backend.size - 1 in self.backend.ranks:
            self.go_wrong()
        return super().compile_for_checking(fusion)


class Segfaults(Faulty):
    name = "segfaults"

    def go_wrong(self):
        ctypes.string_at(0)


class Exits(Faulty):
    name = "exits"

    def go_wrong(self):
        print("my last words")
        os._exit(7)


class Hangs(Faulty):
    name = "hangs"

    def go_wrong(self):
        time.sleep(3600)


class Raises(Faulty):
    name = "raises"

    def go_wrong(self):
        raise KeyError("[bold]no such kernel")


class Noisy(NativeExecutor):
    """Adds 1 to a sum."""

    name = "noisy"

    def compile_for_checking(self, fusion):
        print("chatter on stdout")
        run = super().compile_for_checking(fusion)

        def spoiled(shards):
            execution = run(shards)
            for row in execution.shards.values():
                for node, shard in zip(fusion.outputs, row, strict=True):
                    if node.op == "sum" and shard is not None:
                        shard += 1
            return execution

        return spoiled


class Refuses(NativeExecutor):
    name = "refuses"

    def compile_for_checking(self, fusion):
        raise RefusedError("not today")
