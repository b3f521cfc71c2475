import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.table.table import Column, ColumnKind
from pca_desktop.table.units import FRACTION, conversion, split_unit, unit_factor


def column(unit, typical=1.0, name="Lead"):
    return Column(name, ColumnKind.NUMBER, typical * np.array([0.8, np.nan, 1, 0, 1.3]), unit=unit)


@pytest.mark.parametrize(
    ("unit", "target", "factor"),
    [
        *(
            (micrograms, "mg/L", 0.001)
            for micrograms in ("µg/L", "μg/l", "ug / L", "UG/L", "µg L⁻¹", "ng/mL")
        ),
        ("%", FRACTION, 0.01),
        ("‰", "%", 0.1),
        ("ppm", "ppb", 1000),
        ("mg/kg", "ppm", 1),
        ("Mg/L", "mg/l", 1),
        ("cm²", "m2", 1e-4),
        ("mS/cm", "µS/cm", 1000),
        ("mM", "µM", 1000),
        ("h", "min", 60),
        ("㎏", "克", 1000),
        ("℃", "°C", 1),
        ("NTU", "ntu", 1),
        ("mM", "mm", None),
        ("mg/L", "ppm", None),
        ("mg/L", "mmol/L", None),
        ("°F", "°C", None),
        ("$", "€", None),
        ("k", "M", None),
    ],
)
def test_conversions(unit, target, factor):
    assert conversion(unit, target) == factor


def test_new_rows_are_brought_to_the_fitted_unit():
    assert unit_factor(column(FRACTION, 0.3), column("%", 30)) == 0.01
    assert unit_factor(column("", name="Lead (mg/L)"), column("µg/L", 1000)) == 0.001
    assert unit_factor(column("", name="Lead (mg/L)"), column("", name="Lead [g/L]")) == 1000
    assert unit_factor(column("", 30), column("%", 45)) == 1
    assert unit_factor(column(""), column("", 1000)) == 1
    assert split_unit("Lead (old)") == ("Lead (old)", "")


@pytest.mark.parametrize(
    ("fitted", "new", "named"),
    [
        (column("mg/L"), column("mmol/L"), "Lead.*mg/L.*mmol/L"),
        (column("", 0.3), column("%", 30), "Lead.*not stated.*%"),
        (column("", 0.3, "Water (%)"), column("%", 30, "Water (%)"), "Water.*not stated.*%"),
        (column(FRACTION, 0.3), column("", 30), "Lead.*fraction.*not stated"),
        (column("", 2), column("µg/L", 2000), "Lead.*not stated.*µg/L"),
    ],
)
def test_units_that_cannot_be_matched_are_refused(fitted, new, named):
    with pytest.raises(UserError, match=named):
        unit_factor(fitted, new)
