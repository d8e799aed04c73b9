"""JupyterHub for one class on one machine, as docs/hub.md sets it up. It runs as root.

Students are the system's accounts in the group "blockfall". JupyterHub's own defaults do the rest:
it asks the system for each password, and starts each server under its student's account.
"""

import grp
import os
import pwd
import subprocess
from pathlib import Path
from typing import Protocol

from traitlets.config import get_config

GROUP = "blockfall"
COURSE = Path("/opt/blockfall-course")
STATE = Path("/var/lib/blockfall")
CERTIFICATE, KEY = STATE / "certificate.pem", STATE / "key.pem"
KERNEL_MEGABYTES = 512  # the most that one notebook's objects may take

# It runs as the student, so a link in their folder leads nowhere that they could not go.
HAND_OUT = """set -eo pipefail; mkdir -p ~/course; cd ~/course
tar -c -C "$0" notebooks | tar -x --skip-old-files
[[ -e docs ]] || ln -s "$0/docs" docs"""


class Account(Protocol):
    name: str


class Spawner(Protocol):
    user: Account


def people() -> list[pwd.struct_passwd]:
    return [person for person in pwd.getpwall() if 1000 <= person.pw_uid < 60000]


def close_homes() -> None:
    """Students' homes are the hub's to close. Anyone else's is left to its owner."""
    for person in people():
        home = Path(person.pw_dir)
        if person.pw_name in grp.getgrnam(GROUP).gr_mem:
            home.chmod(0o700)
        elif home.is_dir() and home.stat().st_mode & 0o007:
            raise SystemExit(f"Students could read {home}. Run: sudo chmod o-rwx {home}")


def separate_kernels() -> None:
    """A kernel shows its cells to whoever connects, so a port answers no other person."""
    rules = "".join(
        f"meta skuid {uid} ct state new ct mark set {uid}\n"
        f"meta skuid {uid} ct direction reply ct mark != {{ 0, {uid} }} drop\n"
        for uid in {person.pw_uid for person in people()}
    )
    table = f"""table inet blockfall
        delete table inet blockfall
        table inet blockfall {{
            chain local {{
                type filter hook output priority 0
                oif != lo accept
                {rules}
            }}
        }}
        """
    subprocess.run(["nft", "-f", "-"], input=table, text=True, check=True)


def prepare(spawner: Spawner) -> None:
    student = pwd.getpwnam(spawner.user.name)
    os.chmod(student.pw_dir, 0o700)
    separate_kernels()  # the account may be newer than the hub
    subprocess.run(
        ["bash", "-c", HAND_OUT, COURSE],
        user=student.pw_uid,
        group=student.pw_gid,
        extra_groups=[],
        env={"HOME": student.pw_dir, "PATH": os.defpath},
        check=True,
    )


close_homes()
separate_kernels()
programs = f"{COURSE}/.env/bin:{os.defpath}:/usr/sbin"
os.environ["PATH"] = programs

c = get_config()
c.Authenticator.allowed_groups = {GROUP}
c.JupyterHub.cookie_secret_file = str(STATE / "cookie_secret")
c.JupyterHub.db_url = f"sqlite:///{STATE}/hub.sqlite"
c.ConfigurableHTTPProxy.pid_file = str(STATE / "proxy.pid")
# With no certificate, only this machine is served.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
if CERTIFICATE.exists():
    c.JupyterHub.bind_url = "https://:443"
    c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = str(CERTIFICATE), str(KEY)

c.Spawner.pre_spawn_hook = prepare
c.Spawner.notebook_dir = "~/course"
c.Spawner.default_url = "/lab/tree/notebooks/00-welcome.ipynb"
c.Spawner.start_timeout = c.Spawner.http_timeout = 300  # a whole class starts at once
c.Spawner.environment = {
    "PATH": programs,
    "JDK_JAVA_OPTIONS": f"-Xmx{KERNEL_MEGABYTES}m -XX:+UseSerialGC -XX:ActiveProcessorCount=2",
}
# A notebook that was left open gives its memory back after half an hour without use.
c.Spawner.args = [
    "--MappingKernelManager.cull_idle_timeout=1800",
    "--MappingKernelManager.cull_connected=True",
]
