"""Sizing the embedded server to its machine."""

import pytest

from ibldb.postgres.embedded.sizing import Machine, settings_for

MB = 1 << 20


def machine_with(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return Machine.detect(root)


@pytest.mark.parametrize(
    "files",
    [
        {
            "proc/self/cgroup": "0::/slice/service\n",
            "sys/fs/cgroup/slice/service/memory.max": "max\n",
            "sys/fs/cgroup/slice/memory.max": f"{256 * MB}\n",
            "sys/fs/cgroup/slice/service/cpu.max": "50000 100000\n",
        },
        {
            "proc/self/cgroup": "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n",
            "sys/fs/cgroup/memory/memory.limit_in_bytes": f"{256 * MB}\n",
            "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": "100000\n",
            "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": "100000\n",
        },
    ],
    ids=["cgroup v2", "cgroup v1"],
)
def test_a_containers_limits_count(tmp_path, files):
    assert machine_with(tmp_path, files) == Machine(256 * MB, 1)


def test_a_group_without_limits_leaves_the_hardware(tmp_path):
    hardware = Machine.detect(tmp_path)
    files = {
        "proc/self/cgroup": "0::/\n",
        "sys/fs/cgroup/memory.max": "max\n",
        "sys/fs/cgroup/cpu.max": "max 100000\n",
    }
    assert machine_with(tmp_path, files) == hardware


def test_a_small_machine_keeps_half_of_its_memory():
    settings = settings_for(Machine(512 * MB, 1))
    assert (settings["shared_buffers"], settings["maintenance_work_mem"]) == ("128MB", "85MB")
    assert settings["max_parallel_maintenance_workers"] == 0


def test_a_large_machine_builds_in_memory_and_still_starts_quickly():
    settings = settings_for(Machine(48 * 1024 * MB, 8))
    assert (settings["shared_buffers"], settings["maintenance_work_mem"]) == ("1024MB", "8192MB")
    assert settings["max_parallel_maintenance_workers"] == 7
