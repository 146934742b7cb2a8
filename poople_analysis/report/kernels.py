"""Kernels in this very Python, which start early and are all stopped on the way out."""

import os
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty
from tempfile import TemporaryDirectory
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_core.utils import run_sync

# Run while the report is still importing papermill, so the two waits overlap. Imports and figures
# make many objects and little garbage, so the collector looks less often, and never at the modules.
_WARM_UP = (
    "__import__('gc').set_threshold(100_000), __import__('pandas'), "
    "__import__('matplotlib.pyplot'), __import__('gc').freeze()"
)
_RESET = """
import matplotlib, matplotlib.pyplot, pandas
matplotlib.pyplot.close("all")
interactive = matplotlib.is_interactive()
matplotlib.rc_file_defaults()
matplotlib.interactive(interactive)
pandas.reset_option("^display")
get_ipython().reset()
"""
_RESET_SECONDS = 10


class Kernel:
    """One kernel process and, once a notebook has run on it, the connection to it."""

    def __init__(self, sockets: str) -> None:
        # Sockets in a private folder need no free port, and other users cannot listen in.
        use_files = os.name == "posix" and len(os.fsencode(sockets)) + 4 < zmq.IPC_PATH_MAX_LEN
        self.manager = KernelManager(
            # With no folders to search, python3 is this interpreter, whatever the user registered.
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
            kernel_name="python3",
            client_class="jupyter_client.asynchronous.AsyncKernelClient",
            connection_file=f"{sockets}.json",
            **({"transport": "ipc", "ip": sockets} if use_files else {}),
        )
        self.client: Any = None
        self.manager.start_kernel(
            extra_arguments=[
                "--HistoryManager.enabled=False",
                f"--IPKernelApp.exec_lines={_WARM_UP}",
            ],
            # An empty profile keeps the user's start-up scripts out of the results.
            env=os.environ | {"IPYTHONDIR": sockets + "-profile"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._process: Any = self.manager.provisioner

    def reset(self) -> bool:
        """Forget the last notebook's names, figures and display settings. False if that failed."""
        self.client.execute(_RESET, silent=True)
        for _ in range(_RESET_SECONDS * 10):
            with suppress(Empty):
                reply = run_sync(self.client.get_shell_msg)(timeout=0.1)
                return bool(reply["content"]["status"] == "ok")
            if not self.manager.is_alive():
                break
        return False

    def kill(self) -> None:
        """End the process and its children, from any thread. Its sockets stay open."""
        run_sync(self._process.kill)()

    def disconnect(self) -> None:
        """Close the connection, from the thread that used it."""
        if self.client is not None:
            self.client.stop_channels()
            self.client = None

    def clear_away(self) -> None:
        """Close what is left of a killed kernel, once no thread uses it."""
        self._process.process.wait()  # Jupyter's own wait would first sleep a tenth of a second
        run_sync(self._process.wait)()
        self.manager.cleanup_resources()


class Kernels:
    """Starts kernels from any thread. Leaving the `with` block clears them all away."""

    def __init__(self, inputs: bytes) -> None:
        self._folder = TemporaryDirectory(prefix="poople-", ignore_cleanup_errors=True)
        self.inputs = Path(self._folder.name, "inputs")
        self.inputs.write_bytes(inputs)
        self._started: list[Kernel] = []
        self._lock = threading.Lock()
        self._is_closed = False

    def __enter__(self) -> "Kernels":
        return self

    def start(self) -> Kernel:
        with self._lock:
            if self._is_closed:
                raise RuntimeError("The run has been stopped.")
            sockets = str(Path(self._folder.name, str(len(self._started))))
            self._started.append(Kernel(sockets))
            return self._started[-1]

    def kill_all(self) -> None:
        with self._lock:
            self._is_closed = True
            for kernel in self._started:
                kernel.kill()

    def __exit__(self, *_: object) -> None:
        self.kill_all()
        for kernel in self._started:
            kernel.clear_away()
        self._folder.cleanup()
