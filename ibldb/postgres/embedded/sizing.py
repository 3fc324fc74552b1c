"""Server settings that follow from the machine's memory and processors. psutil does not read cgroup limits."""

import math
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

_MB = 1 << 20


@dataclass(frozen=True)
class Machine:
    memory: int
    processors: int

    @classmethod
    def detect(cls, root: Path = Path("/")) -> Self:
        """What this process may use: the hardware, less any limits of a container or a service."""
        memory = psutil.virtual_memory().total
        processors = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        for group in _control_groups(root, "memory"):
            memory = min([memory, *_numbers(group, "memory.max", "memory.high", "memory.limit_in_bytes")])
        for group in _control_groups(root, "cpu"):
            match _numbers(group, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"):
                case [quota, period]:
                    processors = min(processors, math.ceil(quota / period))
        return cls(memory, processors)


def settings_for(machine: Machine) -> dict[str, str | int]:
    def share(divisor: int, least: int, most: int) -> str:
        return f"{min(max(machine.memory // _MB // divisor, least), most)}MB"

    # The process that leads a parallel query or build works too.
    helpers = machine.processors - 1
    settings: dict[str, str | int] = {
        # Every start initialises the buffers. Past the cap, the system's file cache takes over.
        "shared_buffers": share(4, 16, 1024),
        "effective_cache_size": share(2, 32, 1 << 20),
        # An HNSW build slows severalfold once its graph outgrows this.
        "maintenance_work_mem": share(6, 16, 16384),
        "autovacuum_work_mem": share(32, 8, 512),
        # This also bounds how far an iterative index scan goes.
        "work_mem": share(256, 4, 64),
        "max_wal_size": share(4, 1024, 4096),
        "max_worker_processes": max(8, machine.processors + 2),
        "max_parallel_workers": machine.processors,
        "max_parallel_workers_per_gather": min(helpers, 4),
        "max_parallel_maintenance_workers": min(helpers, 15),
        "random_page_cost": "1.1",
        # Compiling takes longer than a search, and the distance functions are native already.
        "jit": "off",
        # The role is named like our schema, which "$user" would make the home of the application's tables.
        "search_path": "public",
        "fsync": "on",
    }
    # A parallel build reserves all of maintenance_work_mem. In /dev/shm every page is allocated at once,
    # and a container has 64 MB there; System V memory is allocated as it is used.
    if any(most >= machine.memory for most in _numbers(Path("/proc/sys/kernel"), "shmmax")):
        settings["dynamic_shared_memory_type"] = "sysv"
    return settings


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """This process's groups and all above them, under either version of cgroups."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            group = Path(path.lstrip("/"))
            yield from (root / "sys/fs/cgroup" / controllers / step for step in (group, *group.parents))


def _numbers(folder: Path, *names: str) -> list[int]:
    """The positive numbers in these files. "max" and -1, which mean no limit, are left out."""
    words = [word for name in names for word in _read(folder / name).split()]
    return [int(word) for word in words if word.isdigit() and int(word) > 0]


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
