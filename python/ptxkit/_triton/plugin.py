"""Fails the test that launched a faulty kernel."""

from __future__ import annotations

import argparse
import importlib.util
from collections.abc import Generator

import pytest

from .._native import _Session
from . import serve
from .session import Session


class Plugin:
    def __init__(self, config: pytest.Config, options: argparse.Namespace) -> None:
        self.header = f"ptxkit: {options.ptxkit}, seed {options.ptxkit_seed}"
        try:
            native = _Session(
                gpu=options.ptxkit,
                seed=options.ptxkit_seed,
                budget=options.ptxkit_budget,
                checks=not options.ptxkit_no_checks,
                path=config.rootpath / "conftest.py",
            )
        except (OverflowError, ValueError) as error:
            raise pytest.UsageError(f"--ptxkit: {error}") from None
        if importlib.util.find_spec("triton") is None:
            raise pytest.UsageError("--ptxkit runs Triton's kernels, and Triton is not installed")
        self.session = Session(native)
        serve(self.session)

    def pytest_report_header(self) -> str:
        return self.header

    def take_report(self) -> str:
        """What has gone wrong since the last call."""
        errors, self.session.errors = self.session.errors, []
        texts = map(str, [*self.session.native.take_findings(), *errors])
        return "\n\n".join(dict.fromkeys(texts))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        __tracebackhide__ = True
        try:
            yield
        except (Exception, pytest.fail.Exception, pytest.skip.Exception) as error:
            # A wrong result or a skip must not hide the bug behind it.
            is_ours = error in self.session.errors
            if not (report := self.take_report()):
                raise
            raise pytest.fail.Exception(report, pytrace=False) from None if is_ours else error
        if report := self.take_report():
            pytest.fail(report, pytrace=False)

    pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self,
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        collected = yield
        if report := self.take_report():
            collected.outcome, collected.longrepr = "failed", report
        return collected
