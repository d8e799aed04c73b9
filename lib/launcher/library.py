"""Builds the jar when its sources have changed."""

import hashlib
import os
import shutil
import zipfile

import locks
import processes
from messages import Failure, say
from places import IS_BUNDLE, JAR, ROOT

MAVEN = ["mvn", "--batch-mode", "--no-transfer-progress"]
STAMP = JAR.with_name("blockfall.jar.stamp")


def prepare() -> None:
    if IS_BUNDLE:  # it comes built
        if not zipfile.is_zipfile(JAR):
            raise Failure(f"{JAR} is missing or damaged. Unpack the zip again, into a new folder.")
    elif not is_current():
        with locks.building() as lock:
            if not is_current():
                say("building the library")
                quick = [*MAVEN, "--quiet", "-P!checks", "-Dmaven.test.skip", "package"]
                if build(quick, lock, output=2):
                    raise Failure("the build failed: see above.")


def rebuild(command: list[str]) -> int:
    """Runs a Maven command that writes the jar, and gives its exit code."""
    with locks.building() as lock:
        return build(command, lock)


def is_current() -> bool:
    try:
        return STAMP.read_bytes() == fingerprint() and zipfile.is_zipfile(JAR)
    except FileNotFoundError:
        return False


def fingerprint() -> bytes:
    digest = hashlib.sha256()
    patterns = ["lib/pom.xml", "lib/*/pom.xml", "lib/*/src/main/**/*", "problems/**/*"]
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        if path.is_file():
            digest.update(os.fsencode(path.relative_to(ROOT)))
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def build(command: list[str], lock: int, output: int | None = None) -> int:
    sources = fingerprint()  # taken first, so that an edit during the build causes another
    spare_the_running_jar()
    STAMP.unlink(missing_ok=True)
    # Maven would keep a deleted resource, and trust a plain jar that a kill has cut short.
    for built in [*ROOT.glob("lib/*/target/classes"), *ROOT.glob("lib/target/classes")]:
        shutil.rmtree(built)
    for plain in [*ROOT.glob("lib/*/target/*[0-9].jar"), *ROOT.glob("lib/target/*[0-9].jar")]:
        plain.unlink()
    code = processes.run(command, output=output, lock=lock)
    if code == 0:
        if not zipfile.is_zipfile(JAR):
            raise Failure(f"the build left no whole {JAR}. Check the disk, and run this again.")
        STAMP.write_bytes(sources)
    return code


def spare_the_running_jar() -> None:
    """Maven writes into the jar's file. Give it a copy, so that a running Java keeps the old one."""
    if JAR.exists():
        copy = JAR.with_name("blockfall.jar.copy")
        shutil.copyfile(JAR, copy)
        try:
            copy.replace(JAR)
        except PermissionError:  # Windows does not let go of an open file
            copy.unlink()
            raise Failure(
                f"the library must be built again, but {JAR} is in use."
                " Close JupyterLab and other Blockfall commands, and run this again."
            ) from None
