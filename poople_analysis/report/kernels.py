"""Kernels in this very Python, which start early and are all stopped on the way out."""

import os
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_core.utils import run_sync

# Run while the report is still importing papermill, so the two waits overlap.
_WARM_UP = "__import__('pandas'), __import__('matplotlib.pyplot')"
_RESET = """
import matplotlib, matplotlib.pyplot, pandas
matplotlib.pyplot.close("all")
interactive = matplotlib.is_interactive()
matplotlib.rc_file_defaults()
matplotlib.interactive(interactive)
pandas.reset_option("^display")
get_ipython().reset()
"""


class Kernel:
    """One kernel process and, once a notebook has run on it, the connection to it."""

    def __init__(self, folder: Path, number: int) -> None:
        sockets = str(folder / str(number))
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

    def reset(self) -> None:
        """Forget the last notebook's names, figures and display settings."""
        run_sync(self.client.execute_interactive)(_RESET, silent=True, output_hook=lambda _: None)

    def disconnect(self) -> None:
        """Close the connection, from the thread that used it."""
        if self.client is not None:
            self.client.stop_channels()
            self.client = None


class Kernels:
    """Starts kernels from any thread. Leaving the `with` block stops them all."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="poople-", ignore_cleanup_errors=True)
        self._running: list[Kernel] = []
        self._started = 0
        self._lock = threading.RLock()
        self._is_closed = False

    def __enter__(self) -> "Kernels":
        return self

    def start(self) -> Kernel:
        with self._lock:
            if self._is_closed:
                raise RuntimeError("The run has been stopped.")
            self._started += 1
            self._running.append(Kernel(Path(self._folder.name), self._started))
            return self._running[-1]

    def stop(self, kernel: Kernel) -> None:
        with self._lock:
            if kernel in self._running:
                self._running.remove(kernel)
                with suppress(RuntimeError):  # it died already
                    kernel.manager.shutdown_kernel(now=True)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_closed = True
            for kernel in [*self._running]:
                self.stop(kernel)
        self._folder.cleanup()
