import pytest

from tests.support.audit import Audit
from tutorial.bots.reasons import Reason


@pytest.mark.parametrize("seed", [1, 2])
def test_no_claim_is_false_in_half_of_100_000_decisions(seed):
    audit = Audit().play(50_000, seed)
    print(audit.decisions, "decisions,", audit.said.total(), "sentences,", dict(audit.met))
    assert not audit.false
    assert [reason for reason in Reason if not audit.said[f"Reason.{reason.name}"]] == []
