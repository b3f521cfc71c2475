import gc

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QSettings, Qt

from pca_desktop.core.language import ENGLISH, use_language
from pca_desktop.ui import preferences
from pca_desktop.ui.shell import app
from tests.ui.driver import User, sample


@pytest.fixture
def new_user(qapp, tmp_path, monkeypatch):
    """Starts the app with a fresh profile, and fails the test on any exception that it did not expect."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "profile"))
    monkeypatch.setattr(app, "data_folder", lambda: tmp_path / "profile")
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    preferences.remember("language", ENGLISH)
    users = []

    def start():
        users.append(User())
        return users[-1]

    gc.disable()  # as in the app: a worker thread must never collect a widget
    yield start
    for user in reversed(users):
        user.quit()
    use_language(ENGLISH)
    gc.collect(1)
    gc.enable()
    assert not [error for user in users for error in user.unexpected]


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture
def wine(user):
    return user.open(sample("wine"))


@pytest.fixture
def iris(user):
    user.menu("File", "Samples", "Iris")
    return user


@pytest.fixture
def write(tmp_path):
    def write(columns, name="table.csv"):
        pd.DataFrame(columns).to_csv(tmp_path / name, index=False)
        return tmp_path / name

    return write


@pytest.fixture
def crowd(write):
    """Too many rows for markers: two groups that overlap exactly, and in the last row one lone outlier."""
    random = np.random.default_rng(1)
    a, b, c = random.normal(size=(3, 30_000)).round(3)
    a[-1], b[-1] = 12, 9
    return write({"a": a, "b": b + a / 2, "c": c, "side": np.repeat(["left", "right"], 15_000)})
