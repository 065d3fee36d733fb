"""Builds for old and small Linux machines, on x86-64 Debian, and proves each by a demo match.

usage: python build/linux.py MACHINE

  x86_64    make dist/x86_64/pocket-cards, which needs only glibc 2.17
  aarch64   make dist/aarch64/pocket-cards, the same for 64-bit Arm, under qemu
  armhf     run the source on Debian 13's own Python and pygame for 32-bit Arm, under qemu

Each first sets up that machine's system in .work/linux/. None needs root.
"""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import make
from make import check

VERSION, GLIBC, DEBIAN = "3.11", "2.17", "trixie"
HOME = make.ROOT / ".work" / "linux"
CONDA_PLATFORMS = {"x86_64": "linux-64", "aarch64": "linux-aarch64"}
QEMU = {"aarch64": "qemu-aarch64-static", "armhf": "qemu-arm-static"}
# The programs that each machine takes, and where to get them.
_QEMU, _PROOT, _MAMBA = "apt install qemu-user-static", "apt install proot", "conda-forge"
NEEDS = {
    "x86_64": {"micromamba": _MAMBA, "proot": _PROOT, "strip": "apt install binutils"},
    "aarch64": {
        "micromamba": _MAMBA,
        "proot": _PROOT,
        QEMU["aarch64"]: _QEMU,
        "aarch64-linux-gnu-strip": "apt install binutils-aarch64-linux-gnu",
    },
    "armhf": {QEMU["armhf"]: _QEMU, "apt-get": "Debian"},
}
# The executable leaves these to the system, and a bare glibc has none of them.
BESIDE_GLIBC = ("libz.so.1", "libgcc_s.so.1", "libstdc++.so.6")
DEMO = shlex.split("--demo --game ponker --players 2 --seed 1 --matches 1 --mute")


def executable(machine: str) -> None:
    python, dist = HOME / machine / "python", Path("dist", machine)
    glibc = python / f"{machine}-conda-linux-gnu" / "sysroot"
    wanted = sorted(make.needs("executable"))
    with make.afresh(HOME / machine, wanted) as needed:
        if needed:
            platform = CONDA_PLATFORMS[machine]
            packages = (f"python={VERSION}", f"sysroot_{platform}={GLIBC}", "libstdcxx")
            make.conda(python, platform, *packages)
            site = python / "lib" / f"python{VERSION}" / "site-packages"
            make.wheels(site, f"manylinux2014_{machine}", VERSION, wanted)
            for name in BESIDE_GLIBC:
                shutil.copy(python / "lib" / name, glibc / "lib64")
    build = [str(python / "bin" / "python"), "-m"]
    build += make.pyinstaller(str(HOME / machine / "pyinstaller"), [], str(dist))
    if machine in QEMU:
        path = f"{_arm_tools(glibc)}{os.pathsep}{os.environ['PATH']}"
        check("proot", "-q", f"{QEMU[machine]} -L {glibc}", *build, PATH=path)
    else:
        check(*build)
    # Nothing is in its reach but that glibc.
    (glibc / "tmp").mkdir(exist_ok=True)
    inside = ["proot", "-r", str(glibc), "-b", "/proc", "-b", "/dev", "-b", str(make.ROOT)]
    inside += ["-w", str(make.ROOT), *(["-q", QEMU[machine]] if machine in QEMU else [])]
    prove(machine, *inside, f"./{dist}/pocket-cards")
    size = (make.ROOT / dist / "pocket-cards").stat().st_size
    print(f"{dist}/pocket-cards, {size / 1e6:.1f} MB, played it with only glibc {GLIBC}.")


def _arm_tools(glibc: Path) -> Path:
    """A folder of the programs that PyInstaller calls by name, in forms that know Arm."""
    folder, loader = HOME / "aarch64" / "tools", glibc / "lib64" / "ld-linux-aarch64.so.1"
    qemu = shlex.join([QEMU["aarch64"], "-L", str(glibc), str(loader), "--list"])
    tools = {name: f"aarch64-linux-gnu-{name}" for name in ("objcopy", "objdump", "strip")}
    folder.mkdir(exist_ok=True)
    for name, command in (tools | {"ldd": qemu}).items():
        (folder / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
        (folder / name).chmod(0o755)
    return folder


def from_source(machine: str) -> None:
    system = HOME / machine / "system"
    with make.afresh(HOME / machine, [DEBIAN, "python3-pygame"]) as needed:
        if needed:
            _unpack_debian(machine, system, "python3-pygame")
    prove(
        machine, QEMU[machine], "-L", str(system), str(system / "usr/bin/python3"), "-m", "handheld"
    )
    print(f"The source played it on Debian {DEBIAN}'s python3-pygame for {machine}.")


def _unpack_debian(machine: str, system: Path, package: str) -> None:
    """With an apt of its own, and the mirror that this machine's apt uses."""
    ask = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    mirrors = subprocess.run(ask, capture_output=True, text=True).stdout.split()
    if not mirrors:
        raise make.Failure("apt knows no mirror of Debian: run `sudo apt update` first")
    apt = system.with_name("apt")
    for folder in (apt / "lists/partial", apt / "archives/partial", system / "usr/lib"):
        folder.mkdir(parents=True)
    (apt / "status").touch()
    keys = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
    (apt / "sources.list").write_text(f"deb {keys} {mirrors[0]} {DEBIAN} main\n", encoding="utf-8")
    settings = {
        **dict.fromkeys(("Dir::State", "Dir::Cache"), apt),
        **dict.fromkeys(("APT::Architecture", "APT::Architectures"), machine),
        "Dir::State::status": apt / "status",
        "Dir::Etc::SourceList": apt / "sources.list",
        "Dir::Etc::SourceParts": "-",
    }
    apt_get = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    check(*apt_get, "update")
    check(*apt_get, "install", "--download-only", "--no-install-recommends", package)
    for archive in (apt / "archives").glob("*.deb"):
        check("dpkg-deb", "--extract", str(archive), str(system))
    (system / "lib").symlink_to("usr/lib")


def prove(machine: str, *program: str) -> None:
    """Play a demo match, which must end as it does on this machine's own Python."""
    print(f"Playing a demo match on {machine}", file=sys.stderr)
    data = HOME / machine / "data"
    results = []
    for command in ([str(make.PYTHON), "-m", "handheld"], list(program)):
        shutil.rmtree(data, ignore_errors=True)
        done = subprocess.run(
            [*command, *DEMO, "--data-dir", str(data)],
            cwd=make.ROOT,
            env={"PATH": os.environ["PATH"], "SDL_VIDEODRIVER": "dummy"},
            stdout=subprocess.PIPE,
            text=True,
        )
        if done.returncode or " won after round " not in done.stdout:
            raise make.Failure(f"no match was played by {shlex.join(command)}")
        results.append(done.stdout)
    if results[0] != results[1]:
        raise make.Failure(f"the match ended differently here and on {machine}: {results}")
    print(results[1], end="")


def main(arguments: list[str]) -> int:
    if arguments in ([], ["-h"], ["--help"]):
        print(__doc__)
        return 0
    machine = " ".join(arguments)
    if machine not in NEEDS:
        print(f"linux.py: there is no machine {machine!r}\n\n{__doc__}", file=sys.stderr)
        return 2
    for program, source in NEEDS[machine].items():
        if not shutil.which(program):
            raise make.Failure(f"{program} is needed, and is not on the PATH ({source})")
    make.set_up()
    (executable if machine in CONDA_PLATFORMS else from_source)(machine)
    return 0


if __name__ == "__main__":
    sys.exit(make.reporting(main))
