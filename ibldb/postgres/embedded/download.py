"""A script that installs packages from conda-forge: `python download.py PREFIX PACKAGE...`."""

import asyncio
import os
import re
import shutil
import sys
from pathlib import Path


async def install(prefix: Path, packages: list[str]) -> None:
    import rattler

    downloads = prefix / ".downloads"
    records = await rattler.solve(
        ["conda-forge"],
        packages,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
    shutil.rmtree(downloads)


def main() -> None:
    status = 0
    try:
        asyncio.run(install(Path(sys.argv[1]), sys.argv[2:]))
    except Exception as error:
        # The address of a proxy may hold a password.
        print(re.sub(r"://[^/\s]*@", "://", str(error) or repr(error)), file=sys.stderr, flush=True)
        status = 1
    # rattler's native threads outlive the call, and must not meet an interpreter that is shutting down.
    os._exit(status)


if __name__ == "__main__":
    main()
