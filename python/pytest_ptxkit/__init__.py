"""The options of the plug-in. They are outside `ptxkit`, which is imported only if asked for."""

from __future__ import annotations

import argparse

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("ptxkit", "running Triton kernels on the CPU").addoption
    add("--ptxkit", metavar="GPU", help="run and check Triton kernels as this GPU, such as sm_90a")
    add("--ptxkit-seed", metavar="N", type=int, default=0, help="picks the order of the threads")
    add("--ptxkit-budget", metavar="N", type=int, help="the steps within which a block must finish")
    add("--ptxkit-no-checks", action="store_true", help="do not look for races and the like")


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    # A conftest.py may ask Triton for its GPU as it is imported.
    _start(early_config, early_config.known_args_namespace)


def pytest_configure(config: pytest.Config) -> None:
    _start(config, config.option)


def _start(config: pytest.Config, options: argparse.Namespace) -> None:
    if options.ptxkit is not None and not config.pluginmanager.has_plugin("ptxkit-checks"):
        from ptxkit._triton.plugin import Plugin

        config.pluginmanager.register(Plugin(config, options), "ptxkit-checks")
