import pytest

from ml_triage.web.pages.charts import Chart


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([None, 0], [0, 1]),
        ([3], [0, 1, 2, 3]),
        ([41], [0, 20, 40, 60]),
        ([400], [0, 100, 200, 300, 400]),
    ],
)
def test_the_axis_runs_from_zero_past_the_peak_in_round_steps(values, ticks):
    assert list(Chart(values).ticks) == ticks


def test_a_bar_stands_on_the_axis():
    chart = Chart([10, 40], [0, None])
    assert (chart.x(1), chart.y(10), chart.height(10)) == ("50.00%", "75.00%", "25.00%")
