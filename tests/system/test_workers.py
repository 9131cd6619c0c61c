from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.support.databases import scratch_database
from tests.support.server import Server, start_worker

WORKERS = 4


def test_workers_that_start_at_once_share_one_database_and_one_key(tmp_path):
    processes = get_context("spawn")
    with processes.Manager() as manager, ProcessPoolExecutor(WORKERS, processes) as pool:
        together = manager.Barrier(WORKERS)
        for attempt in range(5):
            folder = tmp_path / str(attempt)
            folder.mkdir()
            with scratch_database(folder) as url:
                settings = {"DATA_DIR": folder, "DATABASE_URL": url}
                answers = set(pool.map(start_worker, [settings] * WORKERS, [together] * WORKERS))
            assert answers == {(200, (folder / "secret-key").read_text())}


@pytest.mark.parametrize("gunicorn", [False, True])
def test_only_gunicorn_believes_a_local_proxy_about_https_unasked(gunicorn, tmp_path):
    with Server({"DATA_DIR": tmp_path}, gunicorn=gunicorn) as server:
        reply = server.client().get("/healthz", headers={"X-Forwarded-Proto": "https"})
    assert ("Strict-Transport-Security" in reply.headers) == gunicorn
