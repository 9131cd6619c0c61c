import json
from pathlib import Path

import pytest

from tutorial.drills.catalog import question_from_json

STORED = json.loads(Path(__file__).with_name("release_1_questions.json").read_text("utf-8"))


@pytest.mark.parametrize("fingerprint", STORED)
def test_a_question_of_release_1_is_the_same_question_once_stored_again(fingerprint):
    question = question_from_json(STORED[fingerprint])
    again = question_from_json(json.loads(json.dumps(question.to_json())))
    assert again == question
    assert again.fingerprint == question.fingerprint == fingerprint
