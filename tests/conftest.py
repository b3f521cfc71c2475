import os

import pytest

import pca_desktop.core.single_threaded_blas  # noqa: F401

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session", autouse=True)
def own_profile(tmp_path_factory):
    """Keeps the tests, and the programs that they start, out of the user's settings."""
    with pytest.MonkeyPatch.context() as patch:
        profile = tmp_path_factory.mktemp("profile")
        for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"):
            patch.setenv(variable, str(profile))
        yield
