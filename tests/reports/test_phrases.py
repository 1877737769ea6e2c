from datetime import UTC, datetime, timedelta

from ml_triage.reports.phrases import age, duration, percent


def test_durations_take_the_unit_that_reads_best():
    written = [duration(hours) for hours in (None, 0, 0.5, 1, 47.5, 48, 24_000)]
    assert written == ["unknown", "0 min", "30 min", "1 h", "47.5 h", "2 days", "1,000 days"]


def test_rounding_never_claims_none_or_all():
    written = [percent(share) for share in (None, 0, 0.001, 0.5, 0.999, 1)]
    assert written == ["unknown", "0%", "<1%", "50%", ">99%", "100%"]


def test_ages():
    written = [age(datetime.now(UTC) - timedelta(hours=hours)) for hours in (-1, 1.5, 50, 9000)]
    assert written == ["just now", "1 hour ago", "2 days ago", "1 year ago"]
