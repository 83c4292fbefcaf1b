"""The steps from a function to machine code: only those of numba's that kernels need.

numba would link, optimise and assemble each function with all that it calls, at every level of the
call tree. Here that happens once, in the kernel.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import llvmlite.binding as llvm
from numba.core import compiler, typed_passes, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.targetconfig import ConfigStack

from fleetcore.compiler.lowering import LeanLower
from fleetcore.compiler.signatures import RememberingTyping
from fleetcore.compiler.stand_ins import use_stand_ins


class _LeanLowering(typed_passes.NativeLowering):  # type: ignore[misc]
    lowering_class = LeanLower


UNTYPED = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
)
TYPED = (
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    _LeanLowering,
    typed_passes.NoPythonBackend,
)


class Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    @global_compiler_lock  # type: ignore[untyped-decorator]
    def _compile_core(self) -> Any:
        state = self.state
        state.typingctx = RememberingTyping()
        kind = _HelperCode if state.flags.no_compile else _KernelCode
        state.library = kind(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        with _collector_paused(), ConfigStack().enter(state.flags.copy()):
            for step in UNTYPED:
                step().run_pass(state)
            use_stand_ins(state.func_ir)
            for step in TYPED:
                step().run_pass(state)
        return state.cr


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that compiling makes is still in use, so looking for garbage only slows it."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


class _Code(JITCodeLibrary):  # type: ignore[misc]
    _linking_libraries: list[Any]

    def add_ir_module(self, module: Any) -> None:
        self._final_module.link_in(llvm.parse_assembly(str(module)))


class _HelperCode(_Code):
    """Only ever linked into a kernel."""

    def finalize(self) -> None:
        self._finalized = True


class _KernelCode(_Code):
    def finalize(self) -> None:
        module, needed = self._final_module, list(dict.fromkeys(self._linking_libraries))
        own = {each.name for each in module.functions if not each.is_declaration}
        for library in needed:
            if isinstance(library, _HelperCode):
                needed += [e for e in dict.fromkeys(library._linking_libraries) if e not in needed]
                module.link_in(library._final_module, preserve=True)
        self._linking_libraries = [each for each in needed if not isinstance(each, _HelperCode)]
        for function in module.functions:
            if not function.is_declaration and function.name not in own:
                function.linkage = "internal"
        super().finalize()

    def _optimize_final_module(self) -> None:
        """Loops are short and most are vectors already, so unrolling only makes them longer."""
        options = llvm.create_pipeline_tuning_options(speed_level=2)
        options.loop_unrolling = options.loop_interleaving = options.loop_vectorization = False
        builder = llvm.create_pass_builder(self._codegen._tm, options)
        builder.getModulePassManager().run(self._final_module, builder)
