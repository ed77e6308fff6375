"""The hosts that we recognise by their environment, with their disks and proxies."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

SCRATCH_MOUNTS = (Path("/tmp"), Path("/dev/shm"), Path("/run"))
USE_POSTGRES = "Attach a PostgreSQL database, and set DATABASE_URL to it."
USE_EITHER = f"{USE_POSTGRES} Or mount a volume, and set DATABASE_URL to sqlite:////its/path/file."


class Platform(NamedTuple):
    name: str
    proxies: int
    advice: str = USE_EITHER
    has_volumes: bool = True
    https_domain: str | None = ""  # the ending of the names that are sure to have https
    address_header: str | None = None  # in the WSGI environment, if not X-Forwarded-For

    def has_https(self, host: str) -> bool:
        return self.https_domain is not None and host.endswith(self.https_domain)

    def keeps(self, file: Path) -> bool:
        """Whether the file is on a volume: a mount that isn't the app's own, or for scratch."""
        mount = next(folder for folder in file.resolve().parents if os.path.ismount(folder))
        is_apps_own = Path(__file__).resolve().is_relative_to(mount)
        return self.has_volumes and not is_apps_own and mount not in SCRATCH_MOUNTS


OUR_IMAGE = Platform(
    "Docker", 0, "Run it with -v blackjack:/data, or use compose.yaml.", https_domain=None
)
# By a variable that each sets. Our image comes last, as any of the others may be running it.
PLATFORMS = {
    "DYNO": Platform("Heroku or Dokku", 1, https_domain=".herokuapp.com"),
    "RENDER": Platform("Render", 3),
    "RAILWAY_ENVIRONMENT_NAME": Platform("Railway", 1, address_header="HTTP_X_REAL_IP"),
    "FLY_APP_NAME": Platform("Fly.io", 2),
    "KOYEB_APP_NAME": Platform("Koyeb", 1),
    "K_SERVICE": Platform("Cloud Run", 1, USE_POSTGRES, has_volumes=False),
    "SCALINGO_APPLICATION_ID": Platform("Scalingo", 1, USE_POSTGRES, has_volumes=False),
    "BLACKJACK_IMAGE": OUR_IMAGE,
}


def platform_in(environ: Mapping[str, str]) -> Platform | None:
    return next((platform for mark, platform in PLATFORMS.items() if environ.get(mark)), None)
