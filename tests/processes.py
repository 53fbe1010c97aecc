"""Run commands in real processes, forked from a server that has imported the libraries once."""

import multiprocessing
import os
import runpy
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

TIMEOUT_SECONDS = 300
_PRELOADED_MODULES = [
    "lightning",
    "spacy.lang.en",
    "torch.distributed.run",
    "transformers.modeling_utils",
    "transformers.models.auto.tokenization_auto",
]


@contextmanager
def start_command(program, *arguments, stdout_path=None, variables=None) -> Iterator[multiprocessing.Process]:
    """Start `program`, a script's `Path` or a module's name, as `__main__`. The process is terminated on exit.

    The process has the current working directory, and the current environment updated with `variables`.
    """
    method = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
    context = multiprocessing.get_context(method)
    context.set_forkserver_preload(_PRELOADED_MODULES)
    environment = os.environ | (variables or {})
    process = context.Process(target=_run_main, args=(program, list(map(str, arguments)), environment, stdout_path))
    process.start()
    try:
        yield process
    finally:
        process.terminate()
        process.join()


def run_torchrun_nodes(script, *arguments):
    """Run `script` under torchrun on two loopback nodes. Assert that both succeed, and return their stdout."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    flags = ["--nnodes=2", "--nproc-per-node=1", "--master-addr=127.0.0.1", f"--master-port={port}"]
    flags += ["--run-path", "--start-method=fork"]  # The workers inherit the imported libraries too.
    with TemporaryDirectory() as directory, ExitStack() as stack:
        paths = [Path(directory, f"{rank}.txt") for rank in range(2)]
        nodes = [
            stack.enter_context(
                start_command(
                    *("torch.distributed.run", *flags, f"--node-rank={rank}", script, *arguments),
                    stdout_path=path,
                    variables={"GLOO_SOCKET_IFNAME": socket.if_indextoname(1)},
                )
            )
            for rank, path in enumerate(paths)
        ]
        for node in nodes:
            node.join(TIMEOUT_SECONDS)
            assert node.exitcode == 0
        return [path.read_text(encoding="utf-8") for path in paths]


def _run_main(program, arguments, environment, stdout_path):
    os.environ.clear()
    os.environ.update(environment)
    if stdout_path:
        with stdout_path.open("wb") as stream:
            os.dup2(stream.fileno(), sys.stdout.fileno())
    sys.argv = [str(program), *arguments]
    if isinstance(program, Path):
        runpy.run_path(str(program), run_name="__main__")
    else:
        sys.modules.pop(program, None)
        runpy.run_module(program, run_name="__main__", alter_sys=True)
