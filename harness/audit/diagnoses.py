"""Checks the diagnoses of a trial against the fault that was seeded."""

from dataclasses import dataclass

from harness.core.trial import Diagnosis, Trial
from harness.reference.faults import FAULTS


@dataclass(frozen=True)
class Contradiction:
    fault: str
    line: int  # of the probe
    diagnosis: Diagnosis

    def __str__(self) -> str:
        cause, detail = self.diagnosis["cause"], self.diagnosis["detail"]
        return f"on {self.fault}, line {self.line} is diagnosed as {cause}, which that fault cannot cause: {detail}"


def first_diagnosis(trial: Trial) -> Diagnosis | None:
    return next((probe["diagnosis"] for probe in trial["probes"] if "diagnosis" in probe), None)


def contradictions(fault: str, trial: Trial) -> list[Contradiction]:
    """The diagnoses whose cause the fault cannot have. One that names only a symptom, and no stage, is never wrong."""
    return [
        Contradiction(fault, probe["line"], diagnosis)
        for probe in trial["probes"]
        if (diagnosis := probe.get("diagnosis")) and diagnosis["stage"]
        if diagnosis["cause"] not in FAULTS[fault].causes
    ]
