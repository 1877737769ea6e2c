import pytest

from ml_triage.diagnosis.gpus import capability_of, gfx_of


@pytest.mark.parametrize(
    ("name", "capability"),
    [
        ("Quadro K4000", "3.0"),
        ("Tesla K40c", "3.5"),
        ("GTX 960M", "5.0"),
        ("GTX 960", "5.2"),
        ("Tesla P100-PCIE-16GB", "6.0"),
        ("Quadro P1000", "6.1"),
        ("Titan V", "7.0"),
        ("Quadro RTX 6000", "7.5"),
        ("A100", "8.0"),
        ("A10G", "8.6"),
        ("RTX A1000", "8.6"),
        ("rtx3090ti", "8.6"),
        ("RTX 6000 Ada", "8.9"),
        ("L40S", "8.9"),
        ("GH200", "9.0"),
        ("RTX 5060 Ti", "12.0"),
        ("RTX PRO 6000", "12.0"),
        ("Titan X", None),  # Sold as both 5.2 and 6.1.
        ("RX 6600", None),
        ("", None),
    ],
)
def test_capability(name, capability):
    assert capability_of(name) == capability


@pytest.mark.parametrize(
    ("name", "gfx"),
    [
        ("AMD Radeon RX 6800 XT", "gfx1030"),
        ("RX 6800M", "gfx1031"),
        ("RX 7900 XTX", "gfx1100"),
        ("MI250X", "gfx90a"),
        ("MI25", "gfx900"),
        ("RTX 4090", None),
    ],
)
def test_gfx(name, gfx):
    assert gfx_of(name) == gfx
