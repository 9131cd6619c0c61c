import pytest

from tests.support.audit import Audit
from tutorial.bots.reasons import Reason
from tutorial.coach.fates import End
from tutorial.coach.merits import Drawback, Merit
from tutorial.coach.notes import Note
from tutorial.coach.premises import Premise
from tutorial.coach.slips import Slip


@pytest.mark.parametrize("seed", [1, 2])
def test_no_claim_is_false_in_half_of_100_000_decisions(seed):
    audit = Audit().play(50_000, seed)
    print(audit.decisions, "decisions,", audit.said.total(), "sentences,", dict(audit.met))
    assert not audit.false
    sentences = (
        f"{kind.__name__}.{each.name}"
        for kind in (Reason, Merit, Drawback, Note, Premise, Slip, End)
        for each in kind
    )
    assert [name for name in sentences if not audit.said[name]] == []
